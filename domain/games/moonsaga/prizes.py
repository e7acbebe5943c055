"""After a game: the victory, the prize cards, the flip and the token."""

from typing import Any

from campaign_ledger.domain.contract import Judge, ordinal, who
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.bonuses import collect_bonuses
from campaign_ledger.domain.games.moonsaga.ending import end_if_over
from campaign_ledger.domain.games.moonsaga.goals import check_label_is_new, read_face
from campaign_ledger.domain.games.moonsaga.state import Game, Saga, Victory, holder

MAJOR_LEAD = 15
# Prize cards by place. The next place picks a token.
_CARDS = {"MS-VICTORY-2": (2, 1), "MS-VICTORY-3": (3,), "MS-VICTORY-4": (2, 1)}


def _prize_rule(game: Game) -> str:
    if game.victory == "minor":
        return "MS-VICTORY-4"
    return "MS-VICTORY-3" if game.name == "inventors" else "MS-VICTORY-2"


def award(judge: Judge[Saga]) -> None:
    saga, game = judge.state, judge.state.games[-1]
    margin = game.scores[game.places[0]] - game.scores[game.places[1]]
    victory: Victory = "major" if margin >= MAJOR_LEAD else "minor"
    judge.emit(o.GameWon(game.name, game.places[0], victory, margin, rule="MS-VICTORY-1"))
    rule = _prize_rule(judge.state.games[-1])
    cards = _CARDS[rule]
    for place, seat in enumerate(game.places, 1):
        if place <= len(cards):
            flips = place == 1 and rule == "MS-VICTORY-2"
            also = ("MS-SETUP-2", "MS-VICTORY-9")
            judge.emit(
                o.PrizesTaken(game.name, seat, place, cards[place - 1], flips, rule=rule, also=also)
            )
        elif place > len(cards) + 1:
            judge.emit(o.NoPrize(seat, place, rule="MS-VICTORY-5" if place == 4 else rule))
        elif len(saga.tokens) == len(saga.trinkets):
            judge.emit(o.NoPrize(seat, place, no_token_left=True, rule="MS-VICTORY-8"))
        else:
            judge.emit(o.TokenDue(seat, place, rule=rule))
    end_if_over(judge)


def flip(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    saga, game, facedown = judge.state, judge.state.game, judge.state.facedown(seat)
    if game is None or game.flipper != seat:
        rule, facts = _why_no_flip(game, seat)
        if not facedown or saga.winners is not None:
            judge.refuse(rule, facts)
        judge.breach(rule, facts)
        # A flip out of turn most likely makes up for one that was missed.
        missed = [earlier.name for earlier in saga.games if earlier.missed_flip]
        facedown = [card for card in facedown if card.game in missed] or facedown
    check_label_is_new(judge, args["label"], "MS-SETUP-2")
    won_in = facedown[-1].game
    face = read_face(judge, won_in, args, None)
    trinkets_only = "flip-no-ability" in saga.options or won_in == "inventors"
    judge.emit(
        o.CardFlipped(won_in, seat, face, trinkets_only, rule="MS-VICTORY-2", also=("MS-FACE-5",))
    )
    collect_bonuses(judge, seat, face.trinkets, "flip")


def _why_no_flip(game: Game | None, seat: int) -> tuple[str, str]:
    if game is None or not game.places:
        return "MS-FACE-1", "A card is flipped only straight after a major victory"
    title = game.name.title()
    if game.flipper is not None:
        return "MS-VICTORY-2", f"{who(game.flipper)} flips a card for {title}, not {who(seat)}"
    if game.name == "inventors":
        return "MS-FACE-1", "No card is flipped after Inventors"
    if game.victory == "minor":
        return "MS-FACE-1", f"{title} was a minor victory, by {game.margin} VP: no card is flipped"
    return "MS-FACE-1", f"The one flip for {title} is already past"


def token(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    saga, game = judge.state, judge.state.game
    if game is None:
        judge.refuse("MS-VICTORY-6", "A token is picked after a game, and none has begun")
    if game.picker != seat:
        object_to = judge.breach if saga.winners is None else judge.refuse
        object_to(*_why_no_token(game, seat))
    elif game.flipper is not None:
        facts = f"{who(game.flipper)} has yet to flip a prize card for {game.name.title()}"
        judge.breach("MS-VICTORY-6", facts)
    trinket = saga.trinkets[args["trinket"]]
    owner = holder(saga.tokens, trinket)
    if owner is not None:
        object_to = judge.refuse if owner == seat else judge.breach
        object_to("MS-VICTORY-7", f"{who(owner)} already has Trinket Token {trinket}")
    total = saga.trinket_count(seat, trinket) + 1
    judge.emit(
        o.TokenPicked(game.name, seat, trinket, total, rule="MS-VICTORY-7", also=("MS-VICTORY-6",))
    )
    collect_bonuses(judge, seat, (trinket,), "token")
    end_if_over(judge)


def _why_no_token(game: Game, seat: int) -> tuple[str, str]:
    title = game.name.title()
    if not game.places:
        return "MS-VICTORY-6", f"A token is picked after a game, and {title} has no places yet"
    rule = _prize_rule(game)
    if len(game.places) <= len(_CARDS[rule]):
        return "MS-VICTORY-5", f"With two players, {title} has no third place to pick a token"
    if game.picker is None:
        return "MS-VICTORY-8", f"The one pick for {title} is already past"
    place = ordinal(len(_CARDS[rule]) + 1)
    facts = f"{who(game.picker)} picks the token for {place} place in {title}, not {who(seat)}"
    return "MS-VICTORY-5" if seat in game.places[3:] else rule, facts


def forgo_flip(judge: Judge[Saga], seat: int) -> None:
    title = judge.state.games[-1].name.title()
    judge.breach("MS-VICTORY-2", f"{who(seat)} flipped no card for the major victory in {title}")
    judge.emit(o.PrizeMissed(seat, "flip", rule="MS-VICTORY-2"))


def forgo_token(judge: Judge[Saga], seat: int) -> None:
    title = judge.state.games[-1].name.title()
    judge.breach("MS-VICTORY-8", f"{who(seat)} picked no Trinket Token after {title}")
    judge.emit(o.PrizeMissed(seat, "token", rule="MS-VICTORY-8"))
    end_if_over(judge)


def forgo_all(judge: Judge[Saga]) -> None:
    """The next game begins, so whatever is still awaited from the last never happened."""
    game = judge.state.game
    if game and game.flipper is not None:
        forgo_flip(judge, game.flipper)
    if game and game.picker is not None:
        forgo_token(judge, game.picker)
