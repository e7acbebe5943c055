"""Outcomes of bargaining over a contract and attempting it."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, everyone, listing, who
from campaign_ledger.domain.games.nomad.outcomes.base import NomadOutcome
from campaign_ledger.domain.games.nomad.sectors import SORELIA, named
from campaign_ledger.domain.games.nomad.state import Contract, Game, Roll, Share
from campaign_ledger.domain.games.nomad.wording import amount, share_text


class ContractsRevealed(NomadOutcome, frozen=True, tag="contracts-revealed"):
    seat: int
    sector: str
    contracts: int
    locked: bool = False

    def sentence(self) -> str:
        if self.locked:
            return "Sorelia is locked, and offers only its unlock contract"
        return f"{who(self.seat)} reveals {self.contracts} contracts on {named(self.sector)}"

    def apply(self, game: Game) -> Game:
        return game.with_turn(
            phase="bargain", sector=self.sector, revealed=self.contracts, discussed=(), to_pick=()
        )


class ContractSwapped(NomadOutcome, frozen=True, tag="contract-swapped"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} puts a revealed contract under its deck and reveals another"

    def apply(self, game: Game) -> Game:
        return game.with_turn(swaps=game.turn.swaps + 1)


class DealDropped(NomadOutcome, frozen=True, tag="deal-dropped"):
    name: str

    def sentence(self) -> str:
        return f"Bargaining over {self.name} ends, and nothing agreed for it stands"

    def apply(self, game: Game) -> Game:
        return game.with_turn(
            phase="bargain", contract=None, allies={}, mercenary=None, extra_dice={}, rolls={}
        )


class ContractOpened(NomadOutcome, frozen=True, tag="contract-opened"):
    seat: int
    contract: Contract
    policy: str | None = None
    """The policy that changed the contract, or would have but for its exemption."""
    alone: bool = False

    def sentence(self) -> str:
        contract = self.contract
        name = f"Sorelia's unlock contract, {contract.name}" if contract.unlock else contract.name
        said = f"{who(self.seat)} takes up {name}: {share_text(contract.pool)}"
        if self.policy and contract.head_to_head:
            said += f" (head-to-head, so exempt from {self.policy})"
        elif self.policy:
            said += f" under {self.policy} (printed: {share_text(contract.printed)})"
        return said + "; after two negotiations it can only be tried alone" * self.alone

    def apply(self, game: Game) -> Game:
        discussed = tuple(dict.fromkeys((*game.turn.discussed, self.contract.name)))
        return game.with_turn(contract=self.contract, discussed=discussed)


class ValuesDoubted(NomadOutcome, frozen=True, tag="values-doubted"):
    values: dict[str, int]

    def sentence(self) -> str:
        values = listing((amount(n, what) for what, n in self.values.items()), "or")
        return f"Check the card: no known contract prints {values}"


class AllyJoined(NomadOutcome, frozen=True, tag="ally-joined"):
    seat: int | None
    """None for the Mercenaries."""
    share: Share
    rest: Share

    def sentence(self) -> str:
        ally = "The Mercenaries join" if self.seat is None else f"{who(self.seat)} joins"
        return f"{ally} for {share_text(self.share)}; the leader keeps {share_text(self.rest)}"

    def apply(self, game: Game) -> Game:
        if self.seat is None:
            return game.with_turn(mercenary=self.share)
        return game.with_turn(allies={**game.turn.allies, self.seat: self.share})


class AllyWithdrew(NomadOutcome, frozen=True, tag="ally-withdrew"):
    seat: int | None

    def sentence(self) -> str:
        ally = "The Mercenaries leave" if self.seat is None else f"{who(self.seat)} leaves"
        return f"{ally} the deal, and that share goes back to the leader"

    def apply(self, game: Game) -> Game:
        if self.seat is None:
            return game.with_turn(mercenary=None)
        return game.with_turn(allies={s: v for s, v in game.turn.allies.items() if s != self.seat})


class DiceChanged(NomadOutcome, frozen=True, tag="dice-changed"):
    seat: int
    change: int
    card: str

    def sentence(self) -> str:
        dice = f"{amount(abs(self.change), 'dice')} {'more' if self.change > 0 else 'fewer'}"
        return f"{who(self.seat)} has {dice} on this contract, by {self.card}"

    def apply(self, game: Game) -> Game:
        extra = game.turn.extra_dice
        return game.with_turn(extra_dice=extra | {self.seat: extra.get(self.seat, 0) + self.change})


class HazardsRolled(NomadOutcome, frozen=True, tag="hazards-rolled"):
    seat: int
    dice: tuple[int, ...]
    shields: int = 0
    fixed: bool = False
    """The dice were counted, not rolled, so they say nothing about luck."""
    icarus: bool = False

    def sentence(self) -> str:
        faces = listing(map(str, self.dice)) or "no dice"
        rolled = f"counts {amount(len(self.dice), 'dice')} as 1 each" if self.fixed else ""
        left = Roll(self.dice, self.shields).uncancelled
        shields = f" and plays {count(self.shields, 'Shield')}" if self.shields else ""
        return (
            f"{who(self.seat)} {rolled or 'rolls ' + faces}{' (one for The Icarus)' * self.icarus}"
            f"{shields}: {count(left, 'hazard')} uncancelled"
        )

    def apply(self, game: Game) -> Game:
        before = game.turn.rolls.get(self.seat, Roll())
        roll = Roll((*before.dice, *self.dice), before.shields + self.shields)
        return game.with_turn(phase="attempt", rolls={**game.turn.rolls, self.seat: roll})


class HazardsMissed(NomadOutcome, frozen=True, tag="hazards-missed"):
    seat: int
    dice: int

    def sentence(self) -> str:
        return f"{who(self.seat)} leaves {amount(self.dice, 'dice')} unrolled"

    def apply(self, game: Game) -> Game:
        roll = replace(game.turn.rolls.get(self.seat, Roll()), skipped=True)
        return game.with_turn(phase="attempt", rolls={**game.turn.rolls, self.seat: roll})


class RequirementLowered(NomadOutcome, frozen=True, tag="requirement-lowered"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} is alone in the sector: The Resolute lowers a requirement by 2"


class ContractSettled(NomadOutcome, frozen=True, tag="contract-settled"):
    notable = True
    name: str
    sector: str
    success: bool
    leader: int
    allies: tuple[int, ...] = ()
    mercenary: Share | None = None
    unlock: bool = False

    @property
    def alone(self) -> bool:
        return not self.allies and self.mercenary is None

    def sentence(self) -> str:
        helpers = [*map(who, self.allies), *["the Mercenaries"] * (self.mercenary is not None)]
        company = f"with {listing(helpers)}" if helpers else "alone"
        verb = "completes" if self.success else "fails"
        said = f"{who(self.leader)} {verb} {self.name} on {named(self.sector)} {company}"
        if not self.success:
            return f"{said}, so no reward is paid" + " and Sorelia stays locked" * self.unlock
        if self.mercenary is not None:
            return f"{said}, who take {share_text(self.mercenary)}"
        return said

    def apply(self, game: Game) -> Game:
        if self.success and self.alone and self.sector == SORELIA:
            game = game.with_player(self.leader, won_alone_on_sorelia=True)
        return game.with_turn(phase="buy", result="success" if self.success else "failure")


class PrestigeSettled(NomadOutcome, frozen=True, tag="prestige-settled"):
    seat: int
    before: int
    share: int
    hazards: int
    after: int

    def sentence(self) -> str:
        terms = [f"{self.share} from the contract"] * bool(self.share)
        terms += [f"{self.hazards} lost to uncancelled hazards"] * bool(self.hazards)
        floor = "; it stops at 0" * (self.before + self.share < self.hazards)
        move = f"goes from {self.before} to" if self.before != self.after else "stays at"
        return f"{who(self.seat)}'s Prestige {move} {self.after}: {listing(terms)}{floor}"

    def apply(self, game: Game) -> Game:
        return game.with_player(self.seat, prestige=self.after)


class SoreliaOpened(NomadOutcome, frozen=True, tag="sorelia-opened"):
    notable = True
    seats: tuple[int, ...]

    def sentence(self) -> str:
        return f"Sorelia is open to everyone for good, thanks to {everyone(self.seats)}"

    def apply(self, game: Game) -> Game:
        return replace(game, sorelia_open=True)


OUTCOMES = (
    *(ContractsRevealed, ContractSwapped, DealDropped, ContractOpened, ValuesDoubted),
    *(AllyJoined, AllyWithdrew, DiceChanged, HazardsRolled, HazardsMissed, RequirementLowered),
    *(ContractSettled, PrestigeSettled, SoreliaOpened),
)
