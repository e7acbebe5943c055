"""The campaign board at one moment."""

import datetime

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.games.moonsaga.pieces import GoalCard, Victory, goal_card
from campaign_ledger.api.graphql.types.players import Player
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.games.moonsaga.opening import abilities
from campaign_ledger.domain.games.moonsaga.reports import upcoming_silver
from campaign_ledger.domain.games.moonsaga.state import Game, Saga, held_by, holder
from campaign_ledger.projections.views.campaigns import card_rows


@strawberry.type(description="How many trinkets of one type a player has.")
class MoonsagaTrinketCount:
    trinket: str = about("The type's name.")
    count: int = about("On faceup cards and tokens. Three bring the Bonus Card.")


@strawberry.type(description="What one player holds in a Moonsaga campaign.")
class MoonsagaHolding:
    player: Player = about("Who has the seat.")
    cards: int = about("All Goal Cards: faceup, facedown and Bonus.")
    faceup: list[str] = about("The labels of the faceup cards, without Bonus Cards.")
    facedown: int = about("The number of facedown cards.")
    bonus: list[str] = about("The trinkets of the Bonus Cards.")
    tokens: list[str] = about("The trinkets of the tokens.")
    trinkets: list[MoonsagaTrinketCount] = about("One for each type.")
    abilities: list[str] = about("The cards that work in this game, or between games in the next.")
    next_silver: int | None = about("Between games, the Silver due for the next.")
    place: int | None = about("In the final ranking; it may be shared.")


@strawberry.type(description="A trinket type, with its Bonus Card and its token.")
class MoonsagaTrinket:
    name: str = about("The table's name for it.")
    bonus_owner: Player | None = about("Who has its Bonus Card.")
    token_owner: Player | None = about("Who has its token.")


@strawberry.type(description="One player's part in one game of a Moonsaga campaign.")
class MoonsagaResult:
    player: Player = about("Who played.")
    silver: int = about("The catch-up Silver due.")
    score: int | None = about("The final VP, once given.")
    place: int | None = about("1 for the first, once the places are settled.")


@strawberry.type(description="A game of a Moonsaga campaign.")
class MoonsagaGame:
    name: str = about("`wayfarers`, `scholars` or `inventors`.")
    date: datetime.date | None = about("Its own day, if the table gave one.")
    results: list[MoonsagaResult] = about("In turn order.")
    victory: Victory | None = about("Null until the places are settled.")
    margin: int | None = about("The winner's lead in VP.")


@strawberry.type(description="A chapter of a solo Moonsaga campaign.")
class MoonsagaChapter:
    number: int = about("From 1 to 6.")
    game: str = about("`wayfarers`, `scholars` or `inventors`.")
    expansion: bool = about("Whether the game's expansion was used.")
    won: bool = about("Whether the player won it.")
    score: int = about("The player's VP.")
    opponent: int = about("The solo opponent's VP.")
    date: datetime.date | None = about("Its own day, if the player gave one.")
    branch: str | None = about("The choice made after it.")


def _day(text: str | None) -> datetime.date | None:
    return datetime.date.fromisoformat(text) if text else None


@strawberry.type(description="The Moonsaga campaign board.")
class MoonsagaState(State):
    RULESET = "moonsaga"

    @property
    def saga(self) -> Saga:
        saga: Saga = self.table.game
        return saga

    def _anyone_at(self, seat: int | None) -> Player | None:
        return None if seat is None else self.player_at(seat)

    @field
    def holdings(self) -> list[MoonsagaHolding]:
        """Of those who have a seat now, clockwise."""
        saga, silver = self.saga, upcoming_silver(self.saga)
        places = {line.seat: line.place for line in saga.ranking}
        return [
            MoonsagaHolding(
                player=self.player_at(seat),
                cards=saga.card_count(seat),
                faceup=[face.label for face in saga.faceup(seat)],
                facedown=len(saga.facedown(seat)),
                bonus=held_by(saga.bonuses, seat),
                tokens=held_by(saga.tokens, seat),
                trinkets=[
                    MoonsagaTrinketCount(trinket=name, count=saga.trinket_count(seat, name))
                    for name in saga.trinkets
                ],
                abilities=[face.label for face in abilities(saga, seat)],
                next_silver=silver.get(seat),
                place=places.get(seat),
            )
            for seat in saga.seating
        ]

    @field
    def goal_cards(self) -> list[GoalCard]:
        """Every card that is owned, Bonus Cards too, and those named as being on the board."""
        rows = card_rows(self.saga, self.reading.revision.seats)
        return [goal_card(row, self.reading.roster) for row in rows]

    @field
    def trinkets(self) -> list[MoonsagaTrinket]:
        """The three types."""
        return [
            MoonsagaTrinket(
                name=name,
                bonus_owner=self._anyone_at(holder(self.saga.bonuses, name)),
                token_owner=self._anyone_at(holder(self.saga.tokens, name)),
            )
            for name in self.saga.trinkets
        ]

    @field
    def games(self) -> list[MoonsagaGame]:
        """Those that have begun, in order; none in solo play."""
        return [
            MoonsagaGame(
                name=game.name,
                date=_day(game.date),
                results=[self._result(game, seat) for seat in game.order],
                victory=Victory(game.victory) if game.victory else None,
                margin=game.margin,
            )
            for game in self.saga.games
        ]

    def _result(self, game: Game, seat: int) -> MoonsagaResult:
        return MoonsagaResult(
            player=self.player_at(seat),
            silver=game.silver[seat],
            score=game.scores.get(seat),
            place=game.places.index(seat) + 1 if game.places else None,
        )

    @field
    def next_game(self) -> str | None:
        """The game that can begin now."""
        return self.saga.upcoming

    @field
    def next_first(self) -> Player | None:
        """Who opens the game that can begin now; null where chance decides."""
        return self._anyone_at(self.saga.opener if self.saga.upcoming else None)

    @field
    def chapters(self) -> list[MoonsagaChapter]:
        """Those played so far, in solo play."""
        return [
            MoonsagaChapter(
                number=chapter.number,
                game=chapter.game,
                expansion=chapter.expansion,
                won=chapter.won,
                score=chapter.score,
                opponent=chapter.opponent,
                date=_day(chapter.date),
                branch=chapter.branch,
            )
            for chapter in self.saga.chapters
        ]

    @field
    def ending(self) -> str | None:
        """How the solo story ended, in the player's words."""
        return self.saga.ending
