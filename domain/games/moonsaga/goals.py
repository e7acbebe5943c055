"""Board cards: offering and claiming them."""

from typing import Any

from campaign_ledger.domain.contract import Judge, listing, who
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.bonuses import collect_bonuses
from campaign_ledger.domain.games.moonsaga.state import Card, Game, Print, Saga

BOARD_CARDS = 3


def read_face(judge: Judge[Saga], game: str, args: dict[str, Any], known: Print | None) -> Print:
    """What a line says of a card, on top of what was said before."""
    known = known or Print(args["label"])
    trinkets = tuple(judge.state.trinkets[index] for index in args.get("trinkets", ()))
    face = Print(
        known.label,
        trinkets or known.trinkets,
        args.get("objective", known.objective),
        args.get("ability", known.ability),
    )
    if not face.trinkets:
        judge.breach("MS-GOAL-5", f"{face.label} is given no trinkets; name its 1 or 2 after it")
    elif known.trinkets and sorted(face.trinkets) != sorted(known.trinkets):
        facts = f"{face.label} shows {listing(known.trinkets)}, not {listing(trinkets)}"
        judge.breach("MS-GOAL-5", facts)
    elif len(trinkets) > 2:
        judge.breach("MS-GOAL-5", f"{face.label} is given {len(trinkets)} trinkets")
    if game == "inventors" and "ability" in args:
        judge.breach("MS-GOAL-5", f"{face.label} is an Inventors card, but is given an ability")
    return face


def check_label_is_new(judge: Judge[Saga], label: str, rule: str) -> None:
    if card := judge.state.card(label):
        fix = "give this card a label of its own"
        if card.owner is not None:
            judge.refuse("MS-GOAL-2", f"{who(card.owner)} already has {label}; {fix}")
        judge.refuse(rule, f"{label} is already a board card of {card.game.title()}; {fix}")


def _begun(judge: Judge[Saga]) -> Game:
    if judge.state.game is None:
        judge.refuse("MS-GOAL-3", "No game is in progress; start with `table begin wayfarers`")
    return judge.state.game


def _check_room(judge: Judge[Saga], game: str, label: str) -> None:
    cards = (card for card in judge.state.cards if card.game == game and card.source == "board")
    labels = [card.face.label for card in cards if card.face]
    if len(labels) >= BOARD_CARDS:
        facts = f"{label} is not one of the board cards of {game.title()}: {listing(labels)}"
        judge.breach("MS-GOAL-3", facts)


def offer(judge: Judge[Saga], args: dict[str, Any]) -> None:
    game = _begun(judge)
    if game.scored:
        facts = f"{game.name.title()} has been scored; cards are offered after their game's `begin`"
        judge.refuse("MS-GOAL-3", facts)
    check_label_is_new(judge, args["label"], "MS-GOAL-3")
    _check_room(judge, game.name, args["label"])
    judge.emit(o.CardOffered(game.name, read_face(judge, game.name, args, None), rule="MS-SETUP-2"))


def claim(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    game, label = _begun(judge), args["label"]
    if judge.state.winners is not None:
        judge.refuse("MS-GOAL-8", "The campaign is over; a forgotten claim needs a ruling")
    known = judge.state.card(label)
    card = known or Card(game.name, "board")
    if card.owner == seat:
        judge.refuse("MS-GOAL-2", f"{who(seat)} already has {label}")
    if card.owner is not None:
        judge.breach("MS-GOAL-2", f"{who(card.owner)} already has {label}")
    elif card.game != game.name:
        facts = f"{label} left with {card.game.title()}, and the game is now {game.name.title()}"
        judge.breach("MS-GOAL-3", facts)
    elif game.scored:
        judge.breach("MS-GOAL-8", f"All the scores of {game.name.title()} are already in")
    if not known:
        _check_room(judge, game.name, label)
    face = read_face(judge, card.game, args, card.face)
    judge.emit(o.CardClaimed(card.game, seat, face, card.owner, rule="MS-GOAL-1"))
    collect_bonuses(judge, seat, face.trinkets, "claim")


def clear_board(judge: Judge[Saga]) -> None:
    saga, game = judge.state, judge.state.games[-1].name
    labels = tuple(face.label for face in saga.board)
    if number := len(labels) + max(0, BOARD_CARDS - saga.board_cards_seen(game)):
        judge.emit(o.CardsLeft(game, number, labels, rule="MS-GOAL-4"))
