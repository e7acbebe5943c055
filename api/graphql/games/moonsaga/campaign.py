"""A campaign as ruled, read from its projections."""

import datetime

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field, operation
from campaign_ledger.api.graphql.games.moonsaga.pieces import GoalCard, Victory, goal_card
from campaign_ledger.api.graphql.types.entries import Outcome
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.records import Record
from campaign_ledger.domain.access import Role
from campaign_ledger.projections.views import campaigns as view


@strawberry.type(description="One player's catch-up Silver for one game.")
class Compensation:
    player: Player = about("Whose it is.")
    amount: int = about("What is due, as ruled.")
    paid: int = about(
        "What was handed out at the table: the `silver` line, or else what was due when the game "
        "was first begun."
    )


@strawberry.type(description="A game of a campaign, or a chapter of a solo campaign.")
class CampaignGame:
    name: str = about("`wayfarers`, `scholars` or `inventors`.")
    date: datetime.date | None = about("Its own day, if the table gave one.")
    victory: Victory | None = about("Null until the places are settled, and in solo play.")
    silver: list[Compensation] = about("By seat; empty in solo play.")


@strawberry.type(description="A record of several games whose rewards carry over.")
class Campaign(Record):
    RULESET = "moonsaga"

    @field
    def games(self, info: Info) -> list[CampaignGame]:
        """Those that have begun, in order."""
        desk, record = info.context, self.reading.record.id
        games = view.games_of(desk.views(record), desk.group, record)
        roster = desk.roster([silver.occupant for game in games for silver in game.silver])
        return [
            CampaignGame(
                name=game.name,
                date=game.day,
                victory=Victory(game.victory) if game.victory else None,
                silver=[
                    Compensation(player=player_of(roster, occupant), amount=amount, paid=paid)
                    for occupant, amount, paid in game.silver
                ],
            )
            for game in games
        ]

    @field
    def goal_cards(self, info: Info) -> list[GoalCard]:
        """Every card that is owned, Bonus Cards too, and those named as being on the board."""
        desk, record = info.context, self.reading.record.id
        cards = view.cards_of(desk.views(record), desk.group, record)
        roster = desk.roster([card.owner for card in cards if card.owner])
        return [goal_card(card, roster) for card in cards]

    @field
    def history(self, info: Info) -> list[Outcome]:
        """Everything that followed from the entries, in order, as ruled."""
        desk, record = info.context, self.reading.record.id
        seats, history = view.history_of(desk.views(record), desk.group, record)
        names = desk.roster(seats).names(seats)
        return [Outcome(outcome=outcome, names=names, entry=entry) for entry, outcome in history]


@strawberry.type
class Query:
    @operation(Role.VIEWER, shared=True)
    def campaign(self, info: Info, id: strawberry.ID) -> Campaign | None:
        """A campaign; null if the group has no such record, or if it is a single game."""
        record = info.context.record(id)
        if record is None or record.latest.header.game != Campaign.RULESET:
            return None
        return Campaign(reading=info.context.reading(record))
