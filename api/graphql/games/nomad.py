"""The typed state of Moonrakers: Nomad."""

from enum import Enum

import strawberry
from msgspec.structs import asdict

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.games.nomad import deals, sectors
from campaign_ledger.domain.games.nomad.state import Card, Game, Roll, Share


@strawberry.enum(description="The base, or one of the five sectors.")
class NomadPlace(Enum):
    BASE = "base"
    KOMEK = "komek"
    HENKO = "henko"
    VENTUS = "ventus"
    MAGNOMI = "magnomi"
    SORELIA = "sorelia"


@strawberry.enum(description="The step that a turn has reached.")
class NomadPhase(Enum):
    EVENT = "event"
    VOTE = "vote"
    TIE = "tie"
    TRAVEL = "travel"
    BARGAIN = "bargain"
    ATTEMPT = "attempt"
    BUY = "buy"
    TALLY = "tally"
    OVER = "over"


@strawberry.enum(description="What an event asks of the players.")
class NomadEventKind(Enum):
    HAZARD = "hazard"
    DRAFT = "draft"
    TRAVEL = "travel"
    OTHER = "other"


@strawberry.type(description="A place on the Navigation board.")
class NomadLocation:
    place: NomadPlace = about("Which place it is.")
    colour: str | None = about("The colour of its contracts; null for the base.")
    contracts: str | None = about("The kind of its contracts, for an outer sector.")
    locked: bool = about("True only for Sorelia, until its unlock contract is completed.")
    borders: list[NomadPlace] = about("The places next to it.")
    ships: list[Player] = about("Whose ships are here.")


@strawberry.type(description="A Ship Part, prototype or Crew card.")
class NomadCard:
    name: str = about("As the table gave it.")
    cost: int | None = about("The printed cost, if the table gave it; 0 for a prototype.")
    prototype: bool = about("Whether it is a prototype part.")


@strawberry.type(description="What one player has.")
class NomadCaptain:
    player: Player = about("Whose ship it is.")
    prestige: int = about("Prestige so far.")
    credits: int = about("Unspent Credits.")
    at: NomadPlace = about("Where the ship is.")
    objectives: int = about("How many Objectives are held and not yet fulfilled.")
    fulfilled: list[str] = about("The fulfilled Objectives.")
    parts: list[NomadCard] = about("The installed parts.")
    excess_parts: int = about("How many of them were given up without the table saying which.")
    crew: list[NomadCard] = about("The recorded Crew.")


@strawberry.type(description="The event that opened a turn.")
class NomadEvent:
    name: str = about("The card's name.")
    kind: NomadEventKind | None = about("Null if the card is unknown and the table did not say.")
    dice: int | None = about("The most dice that a player may roll in a hazard event.")
    to: NomadPlace | None = about("Where a travel event sends the ships.")
    optional: bool = about("Whether that journey is by choice.")
    draft: list[Player] = about("Who has yet to pick in a draft, in order.")


@strawberry.type(description="A vote on a policy that is not settled yet.")
class NomadVote:
    policy: str = about("The policy's name.")
    yes: list[Player] = about("Who is for it.")
    no: list[Player] = about("Who is against it.")


@strawberry.type(description="A contract's rewards and dice, or a part of them.")
class NomadShare:
    prestige: int = about("Prestige.")
    credits: int = about("Credits.")
    dice: int = about("Hazard dice.")
    bonus: int = about("Bonus cards.")
    prototypes: int = about("Prototype parts.")


@strawberry.type(description="The leader or an ally on a contract.")
class NomadParticipant:
    player: Player = about("Who takes part.")
    share: NomadShare = about("As agreed.")
    dice: int = about("How many dice they roll, after The Icarus and declared effects.")
    rolled: list[int] = about("The dice rolled so far.")
    shields: int = about("The Shields played against them.")


@strawberry.type(description="The contract that the leader has taken up this turn.")
class NomadContract:
    name: str = about("As the table gave it.")
    needs: str | None = about("The requirements, if the table gave them.")
    unlock: bool = about("Whether it is Sorelia's unlock contract.")
    head_to_head: bool = about("Whether it is exempt from policies.")
    printed: NomadShare = about("The values on the card.")
    pool: NomadShare = about("What there is to share out, after the policy.")
    participants: list[NomadParticipant] = about("The leader, then the allies.")
    mercenary: NomadShare | None = about("The Mercenaries' share, if they are hired.")
    success: bool | None = about("Null until the contract is settled.")


@strawberry.type(description="The result of a solo game.")
class NomadScore:
    prestige: int = about("Worth 10 points each.")
    credits: int = about("Unspent Credits.")
    parts: int = about("The printed cost of the installed parts.")
    crew: int = about("The printed cost of the owned Crew.")
    total: int = about("The score.")
    rank: str = about("From `Beginner` to `Chosen one`.")


def _share(share: Share) -> NomadShare:
    return NomadShare(**asdict(share))


def _cards(cards: tuple[Card, ...]) -> list[NomadCard]:
    return [NomadCard(**asdict(card)) for card in cards]


@strawberry.type(description="A game of Moonrakers: Nomad.")
class NomadState(State):
    RULESET = "nomad"

    @property
    def game(self) -> Game:
        game: Game = self.table.game
        return game

    @field
    def leader(self) -> Player:
        """Who leads this turn."""
        return self.player_at(self.game.turn.leader)

    @field
    def turn(self) -> int:
        """The turn's number, from 1. In a solo game it is the round."""
        return self.game.turn.number

    @field
    def phase(self) -> NomadPhase:
        """The step that the turn has reached."""
        return NomadPhase(self.game.turn.phase)

    @field
    def goal(self) -> int | None:
        """The Prestige that wins; null in a solo game."""
        return None if self.game.solo else self.game.goal

    @field
    def rounds(self) -> int | None:
        """The length of a solo game; null with several players."""
        return self.game.rounds

    @field
    def policy(self) -> str | None:
        """The active policy."""
        return self.game.policy

    @field
    def sector(self) -> NomadPlace | None:
        """Where the leader revealed contracts this turn."""
        return NomadPlace(self.game.turn.sector) if self.game.turn.sector else None

    @field
    def map(self) -> list[NomadLocation]:
        """The base, the outer sectors round the ring, and Sorelia."""
        game = self.game
        return [
            NomadLocation(
                place=NomadPlace(place),
                colour=sectors.COLOURS.get(place),
                contracts=sectors.CONTRACT_KINDS.get(place),
                locked=game.is_locked(place),
                borders=[NomadPlace(other) for other in sectors.neighbours(place)],
                ships=[self.player_at(seat) for seat in game.ships_at(place)],
            )
            for place in sectors.PLACES
        ]

    @field
    def captains(self) -> list[NomadCaptain]:
        """By seat."""
        return [
            NomadCaptain(
                player=self.player_at(seat),
                prestige=captain.prestige,
                credits=captain.credits,
                at=NomadPlace(captain.at),
                objectives=captain.objectives,
                fulfilled=list(captain.fulfilled),
                parts=_cards(captain.parts),
                excess_parts=captain.excess_parts,
                crew=_cards(captain.crew),
            )
            for seat, captain in enumerate(self.game.players)
        ]

    @field
    def event(self) -> NomadEvent | None:
        """This turn's event; null before it, or if the card was a policy."""
        if (event := self.game.turn.event) is None:
            return None
        return NomadEvent(
            name=event.name,
            kind=NomadEventKind(event.kind) if event.kind else None,
            dice=event.dice,
            to=NomadPlace(event.to) if event.to else None,
            optional=event.optional,
            draft=[self.player_at(seat) for seat in self.game.turn.to_pick],
        )

    @field
    def vote(self) -> NomadVote | None:
        """The vote under way."""
        if (policy := self.game.turn.proposal) is None:
            return None
        yes, no = ([self.player_at(s) for s in self.game.voters(side)] for side in (True, False))
        return NomadVote(policy=policy, yes=yes, no=no)

    @field
    def contract(self) -> NomadContract | None:
        """This turn's contract, from bargaining until the turn ends."""
        turn = self.game.turn
        if (contract := turn.contract) is None:
            return None
        participants = [
            NomadParticipant(
                player=self.player_at(seat),
                share=_share(share),
                dice=deals.dice_of(self.game, seat),
                rolled=list(turn.rolls.get(seat, Roll()).dice),
                shields=turn.rolls.get(seat, Roll()).shields,
            )
            for seat, share in deals.shares(self.game).items()
        ]
        return NomadContract(
            name=contract.name,
            needs=contract.needs,
            unlock=contract.unlock,
            head_to_head=contract.head_to_head,
            printed=_share(contract.printed),
            pool=_share(contract.pool),
            participants=participants,
            mercenary=None if turn.mercenary is None else _share(turn.mercenary),
            success=None if turn.result is None else turn.result == "success",
        )

    @field
    def score(self) -> NomadScore | None:
        """The result of a finished solo game."""
        return None if self.game.score is None else NomadScore(**asdict(self.game.score))
