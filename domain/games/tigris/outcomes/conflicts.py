"""Revolts and wars."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, listing, who
from campaign_ledger.domain.games.tigris.board import mask
from campaign_ledger.domain.games.tigris.outcomes.change import Change, leader_of, spending
from campaign_ledger.domain.games.tigris.pieces import LEADER, LETTER, TILE
from campaign_ledger.domain.games.tigris.state import Conflict, Game, Side, plus


def wars_in_words(colours: tuple[str, ...], last: str = "and") -> str:
    return listing((f"{LEADER[colour]}s" for colour in colours), last)


class KingdomsMerged(Change, frozen=True, tag="kingdoms-merged"):
    at: str

    def sentence(self) -> str:
        return "The kingdoms merge in peace, as no colour has a leader on both sides"


class MarkerPlaced(Change, frozen=True, tag="marker-placed"):
    at: str
    wars: tuple[str, ...]

    def sentence(self) -> str:
        return f"The unification marker covers {self.at}: the {wars_in_words(self.wars)} are at war"

    def apply(self, game: Game) -> Game:
        return replace(game, marker=self.at, wars=self.wars)


class MarkerRemoved(Change, frozen=True, tag="marker-removed"):
    at: str

    def sentence(self) -> str:
        return f"No war remains, so the unification marker comes off {self.at}"

    def apply(self, game: Game) -> Game:
        return replace(game, marker=None, wars=())


class WarChoiceDue(Change, frozen=True, tag="war-choice-due"):
    seat: int
    wars: tuple[str, ...]

    def sentence(self) -> str:
        return f"{who(self.seat)} picks the next war: {wars_in_words(self.wars, 'or')}"

    def apply(self, game: Game) -> Game:
        return replace(game, wars=self.wars)


def _other_wars(game: Game, colour: str) -> tuple[str, ...]:
    return tuple(war for war in game.wars if war != colour)


class WarDropped(Change, frozen=True, tag="war-dropped"):
    colour: str

    def sentence(self) -> str:
        return f"The war of {LEADER[self.colour]}s is dropped, as they are no longer linked"

    def apply(self, game: Game) -> Game:
        return replace(game, wars=_other_wars(game, self.colour))


class _Begun(Change, frozen=True):
    colour: str
    attacker: int
    defender: int
    attacker_base: int
    defender_base: int

    def sides(self) -> tuple[Side, Side]:
        return Side(self.attacker, self.attacker_base), Side(self.defender, self.defender_base)


class RevoltBegun(_Begun, frozen=True, tag="revolt-begun"):
    def sentence(self) -> str:
        return (
            f"{leader_of(self.attacker, self.colour)}, beside "
            f"{count(self.attacker_base, 'temple')}, revolts against "
            f"{who(self.defender)}'s, beside {self.defender_base}"
        )

    def apply(self, game: Game) -> Game:
        return replace(game, conflict=Conflict("revolt", self.colour, *self.sides()))


class WarBegun(_Begun, frozen=True, tag="war-begun"):
    active: int

    def sentence(self) -> str:
        why = "first clockwise from " + who(self.active)
        return (
            f"In the war of {LEADER[self.colour]}s {who(self.attacker)}, "
            f"{'the active player' if self.attacker == self.active else why}, attacks with "
            f"{count(self.attacker_base, TILE[self.colour])}; "
            f"{who(self.defender)} defends with {self.defender_base}"
        )

    def apply(self, game: Game) -> Game:
        conflict = Conflict("war", self.colour, *self.sides())
        return replace(game, conflict=conflict, wars=_other_wars(game, self.colour))


class TilesCommitted(Change, frozen=True, tag="tiles-committed"):
    seat: int
    colour: str
    count: int

    def sentence(self) -> str:
        tiles = count(self.count, TILE[self.colour]) if self.count else "nothing"
        return f"{who(self.seat)} commits {tiles}"

    def apply(self, game: Game) -> Game:
        conflict = game.conflict and replace(
            game.conflict,
            attacker=self._added_to(game.conflict.attacker),
            defender=self._added_to(game.conflict.defender),
        )
        return replace(
            game,
            conflict=conflict,
            dynasties=spending(game, self.seat, LETTER[self.colour] * self.count),
            shown=plus(game.shown, self.colour, self.count),
        )

    def _added_to(self, side: Side) -> Side:
        if side.seat != self.seat:
            return side
        return replace(side, committed=(side.committed or 0) + self.count)


class _Settled(Change, frozen=True):
    notable = True
    colour: str
    """The colour of the two leaders."""
    attacker: int
    winner: int
    loser: int
    winner_base: int
    winner_committed: int
    loser_base: int
    loser_committed: int
    points: int

    def verdict(self, conflict: str, tile: str) -> str:
        won = self.winner_base + self.winner_committed
        lost = self.loser_base + self.loser_committed
        return (
            f"{who(self.winner)} wins the {conflict} of {LEADER[self.colour]}s {won} to {lost} "
            f"({count(self.winner_base, tile)} + {self.winner_committed} committed against "
            f"{self.loser_base} + {self.loser_committed})"
            f"{', as the defender wins a tie' if won == lost else ''}"
        )


class RevoltSettled(_Settled, frozen=True, tag="revolt-settled"):
    def sentence(self) -> str:
        return (
            f"{self.verdict('revolt', 'temple')}; {leader_of(self.loser, self.colour)} goes home; "
            f"{who(self.winner)} gains {self.points} red"
        )

    def apply(self, game: Game) -> Game:
        return replace(
            game,
            board=game.board.without_leader(self.loser, self.colour),
            dynasties=game.paying(self.winner, "red", self.points),
            conflict=None,
        )


class WarSettled(_Settled, frozen=True, tag="war-settled"):
    removed: tuple[str, ...] = ()

    def sentence(self) -> str:
        tile, lost = TILE[self.colour], len(self.removed)
        losses = f"{lost} {tile}s leave" if lost > 1 else f"{lost or 'no'} {tile} leaves"
        gain = f"{who(self.winner)} gains {self.points} {self.colour}"
        return f"{self.verdict('war', tile)}; {losses}; {gain}"

    def apply(self, game: Game) -> Game:
        board = game.board.without_leader(self.loser, self.colour)
        return replace(
            game,
            board=board.without_tiles(self.colour, mask(self.removed)),
            dynasties=game.paying(self.winner, self.colour, self.points),
            conflict=None,
        )


class TemplesSpared(Change, frozen=True, tag="temples-spared"):
    with_treasure: tuple[str, ...] = ()
    beside_leader: tuple[str, ...] = ()

    def sentence(self) -> str:
        spared = [f"{at} carries a treasure" for at in self.with_treasure]
        spared += [f"{at} is beside another leader" for at in self.beside_leader]
        stay = "stays" if len(spared) == 1 else "stay"
        return f"{count(len(spared), 'losing temple')} {stay}, for no points: {listing(spared)}"
