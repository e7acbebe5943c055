"""Gaining and losing Ship Parts, prototypes and Crew."""

from typing import Literal

from msgspec.structs import replace

from campaign_ledger.domain.contract import Action, count, listing, suggest, who
from campaign_ledger.domain.games.nomad import cards
from campaign_ledger.domain.games.nomad.judging import NomadJudge, change, cited, seat_of
from campaign_ledger.domain.games.nomad.outcomes import holdings as facts
from campaign_ledger.domain.games.nomad.state import PART_SLOTS, Card, CardKind, Game
from campaign_ledger.domain.games.nomad.wording import amount


def gain_card(
    judge: NomadJudge,
    seat: int,
    kind: CardKind,
    card: Card,
    source: Literal["bonus", "draft", "prototype", "purchase", "effect"],
    by: str | None = None,
    *,
    rule: str,
) -> None:
    name = cards.spelled(card.name, cards.PROTOTYPES)
    if kind == "part" and name in cards.PROTOTYPES and not card.prototype:
        if not by:
            judge.breach("MN-SETUP-3", f"{name} is a prototype, and is not among the Ship Parts")
        card = replace(card, name=name, cost=0, prototype=True)
    full = kind == "part" and len(judge.state.players[seat].parts) >= PART_SLOTS
    also = cited({"MN-BUY-5": full, "MN-PROTO-3": card.prototype})
    judge.emit(facts.CardGained(seat, kind, card, source, by, full, rule=rule, also=also))


def gain(judge: NomadJudge, action: Action) -> None:
    seat, args = seat_of(action), action.args
    card = Card(args["name"], args.get("cost"))
    if by := args.get("by"):
        gain_card(judge, seat, args["kind"], card, "effect", by, rule="MN-BASE-12")
        return
    if not judge.state.players[seat].bonus:
        hint = "if a card gave it, name that with `by=`"
        judge.breach("MN-BASE-6", f"{who(seat)} has won no bonus card; {hint}")
    gain_card(judge, seat, args["kind"], card, "bonus", rule="MN-BASE-6")


def scrap(judge: NomadJudge, action: Action) -> None:
    seat, by = seat_of(action), action.args.get("by")
    parts = [card.name for card in judge.state.players[seat].parts]
    name = cards.spelled(action.args["name"], parts)
    if name not in parts:
        held = listing(parts) or "no parts"
        judge.refuse("MN-BUY-5", f"{name} is not on {who(seat)}'s ship, which has {held}")
    if len(parts) < PART_SLOTS and not by:
        judge.breach("MN-BUY-5", f"{who(seat)}'s ship has room, with {count(len(parts), 'part')}")
    judge.emit(facts.PartScrapped(seat, name, by, rule="MN-BASE-12" if by else "MN-BUY-5"))


def prototypes_left(game: Game) -> int:
    return max(0, len(cards.PROTOTYPES) - len(game.prototypes_drawn))


def award_prototypes(judge: NomadJudge, seat: int, won: int, cause: facts.Cause, card: str) -> None:
    game = judge.state
    unclaimed = max(0, prototypes_left(game) - sum(player.prototypes for player in game.players))
    change(judge, seat, "prototypes", min(won, unclaimed), cause, card, rule="MN-PROTO-1")
    if won > unclaimed:
        judge.emit(facts.PrototypesVoid(seat, won - unclaimed, rule="MN-PROTO-3"))


def draw_prototype(judge: NomadJudge, action: Action) -> None:
    game, seat, args = judge.state, seat_of(action), action.args
    installed, extra = args["fate"] == "install", args.get("action")
    name = args.get("name") and cards.spelled(args["name"], cards.PROTOTYPES)
    if installed and not name:
        judge.refuse("MN-PROTO-1", f"Name the prototype that {who(seat)} installs")
    if not prototypes_left(game):
        judge.breach("MN-PROTO-3", f"All {len(cards.PROTOTYPES)} prototypes have been drawn")
    elif not game.players[seat].prototypes:
        judge.breach("MN-PROTO-1", f"{who(seat)} has won no prototype to draw")
    elif name and name in game.prototypes_drawn:
        judge.breach("MN-PROTO-3", f"{name} has already been drawn")
    elif name and name not in cards.PROTOTYPES:
        hint = suggest(name, cards.PROTOTYPES).removesuffix("?")
        judge.breach("MN-CARD-1", f"No prototype is called {name}{hint}")
    if installed and not extra:
        judge.breach("MN-PROTO-2", f"Installing gives {who(seat)} an Action card; add `action=`")
    if extra and not installed:
        judge.breach("MN-PROTO-2", "A discarded prototype gives no Action card")
    also = cited({"MN-PROTO-2": extra})
    judge.emit(facts.PrototypeDrawn(seat, name, installed, extra, rule="MN-PROTO-1", also=also))
    if installed and name:
        gain_card(judge, seat, "part", Card(name, 0, True), "prototype", rule="MN-PROTO-1")


def miss_prototypes(judge: NomadJudge, seat: int) -> None:
    if owed := judge.state.players[seat].prototypes:
        judge.breach("MN-PROTO-1", f"{who(seat)} has {amount(owed, 'prototypes')} still to draw")
        change(judge, seat, "prototypes", -owed, "forgotten", rule="MN-PROTO-1")
