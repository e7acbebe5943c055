"""Who may do what now, with which values, and what can be skipped."""

from campaign_ledger.domain.contract import Action, Awaited, Choice, Judge, who
from campaign_ledger.domain.games.moonsaga import goals, prizes, scoring, solo
from campaign_ledger.domain.games.moonsaga.state import Game, Saga, holder


def _skippable(seat: int, verb: str) -> Awaited:
    return Awaited(seat, verb, assume=Action(seat, "skip"))


def awaiting(saga: Saga) -> list[Awaited]:
    if saga.winners is not None:
        return []
    if saga.solo:
        verb = solo.next_verb(saga)
        return [_skippable(0, verb) if verb == "branch" else Awaited(0, verb)]
    if saga.upcoming:
        steps = [Awaited(None, "begin", assume=Action(None, "begin", {"game": saga.upcoming}))]
    else:
        steps = _steps_of(saga, saga.games[-1])
    if "allow-substitutes" in saga.options and (saga.next_game or not saga.games[-1].places):
        steps.append(Awaited(None, "substitute", side=True))
    return steps


def _steps_of(saga: Saga, game: Game) -> list[Awaited]:
    if game.flipper is not None:
        return [_skippable(game.flipper, "flip")]
    if game.picker is not None:
        return [_skippable(game.picker, "token")]
    if game.scored:
        return [_skippable(seat, "tiebreak") for seat in game.untied]
    steps = [Awaited(seat, "score") for seat in saga.seating if seat not in game.scores]
    if _has_unnamed_cards(saga) or saga.board:
        steps += [Awaited(seat, "claim", side=True) for seat in saga.seating]
    if _has_unnamed_cards(saga):
        steps.append(Awaited(None, "offer", side=True))
    if game.name != "wayfarers":
        steps += [Awaited(s, "silver", side=True) for s in saga.seating if s not in game.paid]
    return steps


def _has_unnamed_cards(saga: Saga) -> bool:
    return saga.board_cards_seen(saga.games[-1].name) < goals.BOARD_CARDS


def choices(saga: Saga, step: Awaited) -> list[Choice]:
    every_trinket = range(len(saga.trinkets))
    new_card: Choice = {"trinkets": every_trinket}
    match step.verb:
        case "begin":
            first = saga.seating if saga.opener is None else (saga.opener,)
            seating = saga.seating if "reseat" in saga.options else ()
            return [{"game": (saga.next_game,), "first": first, "seating": seating}]
        case "offer" | "flip":
            return [new_card]
        case "claim":
            offered: Choice = {"label": [face.label for face in saga.board], "trinkets": ()}
            return [offered] * bool(saga.board) + [new_card] * _has_unnamed_cards(saga)
        case "silver" if step.actor is not None:
            return [{"amount": [saga.games[-1].silver[step.actor]]}]
        case "token":
            free = [n for n in every_trinket if holder(saga.tokens, saga.trinkets[n]) is None]
            return [{"trinket": free}]
        case "substitute":
            return [{"leaver": saga.seating}]
        case "chapter":
            number = solo.next_chapter(saga)
            expansion = "no" if number % 2 else "yes"
            return [{"number": [number], "game": [solo.game_of(number)], "expansion": [expansion]}]
    return []


def skip(judge: Judge[Saga], actor: int | None) -> None:
    saga = judge.state
    verb = next((s.verb for s in awaiting(saga) if s.actor == actor and not s.side), None)
    if actor is None:
        if verb:
            judge.refuse("MS-CAMP-1", "A game cannot be left out of the campaign")
        return
    match verb:
        case "flip":
            prizes.forgo_flip(judge, actor)
        case "token":
            prizes.forgo_token(judge, actor)
        case "tiebreak":
            scoring.skip_tiebreak(judge, actor)
        case "branch":
            solo.forgo_branch(judge, actor)
        case "score":
            judge.refuse("MS-RANK-1", f"The places cannot be settled without {who(actor)}'s score")
        case "chapter" | "ending":
            judge.refuse("MS-SOLO-1", f"The diary cannot go on without the {verb}")
