"""What can follow from a line, each with the sentence that explains it."""

from typing import Literal

from campaign_ledger.domain.contract import Outcome, count, everyone, listing, ordinal, who
from campaign_ledger.domain.games.moonsaga.state import Chapter, Print, Standing, Victory

Decider = Literal["cards", "faceup", "points", "placing", "shared"]


def _shown(face: Print) -> str:
    return f"{face.label} ({', '.join(face.trinkets) or 'no trinkets'})"


def goal_cards(number: int) -> str:
    return count(number, "Goal Card") if number else "no Goal Cards"


class GameBegun(Outcome, frozen=True, tag="game-begun"):
    notable = True
    game: str
    order: tuple[int, ...]
    as_winner: bool = False
    date: str | None = None

    def sentence(self) -> str:
        why = ", for winning the last game" if self.as_winner else ""
        return f"{self.game.title()} begins, and {who(self.order[0])} goes first{why}"


class Reseated(Outcome, frozen=True, tag="reseated"):
    seating: tuple[int, ...]

    def sentence(self) -> str:
        return f"The seating is now {everyone(self.seating)}, clockwise"


class Substituted(Outcome, frozen=True, tag="substituted"):
    notable = True
    leaver: int
    newcomer: int
    cards: int

    def sentence(self) -> str:
        seat = f"{who(self.leaver)}'s seat"
        return f"{who(self.newcomer)} takes over {seat}, with {goal_cards(self.cards)}"


class SilverDue(Outcome, frozen=True, tag="silver-due"):
    game: str
    seat: int
    amount: int
    cards: int

    def sentence(self) -> str:
        return f"{who(self.seat)} gets {self.amount or 'no'} Silver: {goal_cards(self.cards)}"


class SilverPaid(Outcome, frozen=True, tag="silver-paid"):
    game: str
    seat: int
    amount: int
    due: int

    def sentence(self) -> str:
        why = "as due" if self.amount == self.due else f"against {self.due} due"
        return f"{who(self.seat)} was handed {self.amount} Silver for {self.game.title()}, {why}"


class AbilitiesInForce(Outcome, frozen=True, tag="abilities-in-force"):
    game: str
    seat: int
    labels: tuple[str, ...]

    def sentence(self) -> str:
        abilities = "ability" if len(self.labels) == 1 else "abilities"
        cards = f"{listing(self.labels)}, faceup from the game before"
        return f"In {self.game.title()}, {who(self.seat)} has the {abilities} of {cards}"


class CardOffered(Outcome, frozen=True, tag="card-offered"):
    game: str
    face: Print

    def sentence(self) -> str:
        objective = f": {self.face.objective}" if self.face.objective else ""
        return f"{_shown(self.face)} is on the board{objective}"


class CardClaimed(Outcome, frozen=True, tag="card-claimed"):
    game: str
    """The game that the card belongs to."""
    seat: int
    face: Print
    taken_from: int | None = None

    def sentence(self) -> str:
        why = "for meeting its objective"
        if self.taken_from is not None:
            why = f"from {who(self.taken_from)}"
        return f"{who(self.seat)} takes {_shown(self.face)} faceup, {why}"


class CardsLeft(Outcome, frozen=True, tag="cards-left"):
    game: str
    number: int
    labels: tuple[str, ...] = ()
    """Those that the table had named."""

    def sentence(self) -> str:
        named = f" ({', '.join(self.labels)})" if self.labels else ""
        leave = "leaves" if self.number == 1 else "leave"
        return f"{count(self.number, 'unclaimed board card')}{named} {leave} the campaign"


class BonusCollected(Outcome, frozen=True, tag="bonus-collected"):
    notable = True
    game: str
    seat: int
    trinket: str
    by: Literal["claim", "flip", "token"]
    rivals: dict[int, int]
    """How many of the trinket each other player had."""

    def sentence(self) -> str:
        why = f"the first to have three {self.trinket} trinkets"
        return f"{who(self.seat)} takes Bonus Card {self.trinket}: {why}"


class BonusMissed(Outcome, frozen=True, tag="bonus-missed"):
    game: str
    seat: int
    trinket: str
    holder: int | None = None

    def sentence(self) -> str:
        why = "Bonus Cards closed when Inventors was scored"
        if self.holder is not None:
            why = f"{who(self.holder)} already has Bonus Card {self.trinket}"
        return f"{who(self.seat)} has three {self.trinket} trinkets, but {why}"


class Scored(Outcome, frozen=True, tag="scored"):
    game: str
    seat: int
    points: int
    lines: dict[str, int]

    def sentence(self) -> str:
        lines = ", ".join(f"{name} {points}" for name, points in self.lines.items())
        total = f"{who(self.seat)} scores {self.points} VP in {self.game.title()}"
        return f"{total} ({lines})" if lines else total


class Tied(Outcome, frozen=True, tag="tied"):
    seats: tuple[int, ...]
    points: int

    def sentence(self) -> str:
        return f"{everyone(self.seats)} are level on {self.points} VP, so tie-breaks are needed"


class FiguresGiven(Outcome, frozen=True, tag="figures-given"):
    seat: int
    figures: tuple[int, ...]

    def sentence(self) -> str:
        if not self.figures:
            return f"{who(self.seat)} gives no tie-break figures, so they count as 0"
        return f"{who(self.seat)}'s tie-break figures: {', '.join(map(str, self.figures))}"


class TieBroken(Outcome, frozen=True, tag="tie-broken"):
    higher: int
    lower: int
    by: str | None = None
    """What was compared; None for turn order."""
    figures: tuple[int, ...] = ()

    def sentence(self) -> str:
        why = "still level, and later in turn order"
        if self.by:
            why = f"{self.by}, {self.figures[0]} to {self.figures[1]}"
        return f"{who(self.higher)} places above {who(self.lower)}: {why}"


class Placed(Outcome, frozen=True, tag="placed"):
    game: str
    places: tuple[int, ...]
    points: tuple[int, ...]

    def sentence(self) -> str:
        places = (f"{who(s)} {p}" for s, p in zip(self.places, self.points, strict=True))
        return f"Places in {self.game.title()}: {', '.join(places)}"


class GameWon(Outcome, frozen=True, tag="game-won"):
    notable = True
    game: str
    seat: int
    victory: Victory
    margin: int

    def sentence(self) -> str:
        bar = "15 or more" if self.victory == "major" else "less than 15"
        won = f"{who(self.seat)} wins {self.game.title()} with a {self.victory} victory"
        return f"{won}: a lead of {self.margin} VP is {bar}"


class PrizesTaken(Outcome, frozen=True, tag="prizes-taken"):
    game: str
    seat: int
    place: int
    cards: int
    flips: bool = False

    def sentence(self) -> str:
        taken = f"{who(self.seat)} takes {count(self.cards, 'prize card')} facedown"
        flip = ", and is to flip one" if self.flips else ""
        return f"{taken} for {ordinal(self.place)} place{flip}"


class TokenDue(Outcome, frozen=True, tag="token-due"):
    seat: int
    place: int

    def sentence(self) -> str:
        return f"{who(self.seat)} is to pick a Trinket Token for {ordinal(self.place)} place"


class NoPrize(Outcome, frozen=True, tag="no-prize"):
    seat: int
    place: int
    no_token_left: bool = False

    def sentence(self) -> str:
        why = ": no Trinket Token is left" if self.no_token_left else ""
        return f"{who(self.seat)} gets nothing for {ordinal(self.place)} place{why}"


class CardFlipped(Outcome, frozen=True, tag="card-flipped"):
    notable = True
    game: str
    """The game whose prize it was."""
    seat: int
    face: Print
    trinkets_only: bool = False

    def sentence(self) -> str:
        gains = "its trinkets only" if self.trinkets_only else "its trinkets and its ability"
        return f"{who(self.seat)} flips prize card {_shown(self.face)}, and gains {gains}"


class TokenPicked(Outcome, frozen=True, tag="token-picked"):
    game: str
    seat: int
    trinket: str
    total: int
    """How many of that trinket the player now has."""

    def sentence(self) -> str:
        total = count(self.total, f"{self.trinket} trinket")
        return f"{who(self.seat)} picks Trinket Token {self.trinket}, and has {total}"


class PrizeMissed(Outcome, frozen=True, tag="prize-missed"):
    seat: int
    step: Literal["flip", "token"]

    def sentence(self) -> str:
        if self.step == "flip":
            return f"{who(self.seat)} flipped no prize card, so both stay facedown"
        return f"{who(self.seat)} picked no Trinket Token"


class CampaignWon(Outcome, frozen=True, tag="campaign-won"):
    notable = True
    ranking: tuple[Standing, ...]
    by: Decider

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted(line.seat for line in self.ranking if line.place == 1))

    def sentence(self) -> str:
        best, second = self.ranking[:2]
        cards, rival = goal_cards(best.cards), who(second.seat)
        level = f"level on {cards}, {best.faceup} faceup and {best.points} VP in Inventors"
        if self.by == "shared":
            return f"{everyone(self.winners)} share the campaign: {level}"
        why = {
            "cards": f"{cards} to {rival}'s {second.cards}",
            "faceup": f"level on {cards}, but {best.faceup} faceup to {rival}'s {second.faceup}",
            "points": f"level on {cards} and {best.faceup} faceup, "
            f"but {best.points} VP in Inventors to {rival}'s {second.points}",
            "placing": f"{level}, but placed above {rival} there",
        }
        return f"{who(best.seat)} wins the campaign: {why[self.by]}"


class ChapterPlayed(Outcome, frozen=True, tag="chapter-played"):
    notable = True
    seat: int
    chapter: Chapter

    def sentence(self) -> str:
        chapter = self.chapter
        game = chapter.game.title() + (" with its expansion" if chapter.expansion else "")
        result = f"{who(self.seat)} {'wins' if chapter.won else 'loses'} chapter {chapter.number}"
        return f"{result} ({game}), {chapter.score} VP to {chapter.opponent}"


class BranchChosen(Outcome, frozen=True, tag="branch-chosen"):
    seat: int
    after: int
    choice: str | None = None

    def sentence(self) -> str:
        if self.choice is None:
            return f"{who(self.seat)}'s choice after chapter {self.after} is not written down"
        return f"After chapter {self.after}, {who(self.seat)} chooses: {self.choice}"


class StoryEnded(Outcome, frozen=True, tag="story-ended"):
    notable = True
    seat: int
    won: bool
    chapters_won: int
    text: str | None = None

    def sentence(self) -> str:
        result = f"{who(self.seat)} {'wins' if self.won else 'loses'} the solo campaign"
        text = f": {self.text}" if self.text else ""
        return f"{result}, with {count(self.chapters_won, 'chapter')} won{text}"


OUTCOMES = (
    *(GameBegun, Reseated, Substituted, SilverDue, SilverPaid, AbilitiesInForce),
    *(CardOffered, CardClaimed, CardsLeft, BonusCollected, BonusMissed),
    *(Scored, Tied, FiguresGiven, TieBroken, Placed, GameWon),
    *(PrizesTaken, TokenDue, NoPrize, CardFlipped, TokenPicked, PrizeMissed, CampaignWon),
    *(ChapterPlayed, BranchChosen, StoryEnded),
)
