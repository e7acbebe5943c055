"""Starting a game: the seating, the first player, catch-up Silver and abilities."""

from typing import Any

from campaign_ledger.domain.contract import Judge, everyone, who
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga import prizes
from campaign_ledger.domain.games.moonsaga.state import GAMES, Print, Saga

SILVER_RULES = dict(zip(GAMES, ("MS-SILVER-1", "MS-SILVER-2", "MS-SILVER-3"), strict=True))
_SILVER_BY_CARD_COUNT = {"wayfarers": (), "scholars": (3, 2, 1, 1), "inventors": (3, 3, 3, 2, 1)}


def silver_for(game: str, cards: int) -> int:
    scale = _SILVER_BY_CARD_COUNT[game]
    return scale[cards] if cards < len(scale) else 0


def abilities(saga: Saga, seat: int) -> list[Print]:
    """The cards whose abilities work in the game in progress, or else in the next."""
    game = saga.game
    if game is None or saga.winners is not None:
        return []
    before = GAMES[: len(saga.games) - (not game.places)][-1:]
    return [
        card.face
        for card in saga.cards
        if card.face and card.owner == seat and not card.trinkets_only
        if card.game in before and card.game != "inventors"
    ]


def first_player(saga: Saga) -> int:
    return saga.seating[0] if saga.opener is None else saga.opener


def check_seated(judge: Judge[Saga], seat: int) -> None:
    if seat not in judge.state.seating:
        players = everyone(judge.state.seating)
        judge.refuse("MS-CAMP-4", f"{who(seat)} has no seat now; the players are {players}")


def begin(judge: Judge[Saga], args: dict[str, Any]) -> None:
    name = args["game"]
    _check_turn_of(judge, name)
    prizes.forgo_all(judge)
    first = args.get("first", first_player(judge.state))
    check_seated(judge, first)
    if "seating" in args:
        _reseat(judge, tuple(args["seating"]))
    saga = judge.state
    if saga.opener not in (None, first):
        last = saga.games[-1].name.title()
        facts = f"{who(saga.opener)} opens {name.title()} for winning {last}, not {who(first)}"
        judge.breach("MS-SETUP-4", facts)
    at = saga.seating.index(first)
    opening = ("MS-FACE-3",) if saga.games else ("MS-SETUP-1", "MS-SILVER-1")
    judge.emit(
        o.GameBegun(
            name,
            saga.seating[at:] + saga.seating[:at],
            as_winner=first == saga.opener,
            date=args.get("date"),
            rule="MS-SETUP-4",
            also=("MS-CAMP-1", "MS-SETUP-3", "MS-SETUP-5", *opening),
        )
    )
    if saga.games:
        _carry_over(judge, name)


def _check_turn_of(judge: Judge[Saga], name: str) -> None:
    game, due = judge.state.game, judge.state.next_game
    if game and not game.scored:
        missing = everyone(seat for seat in game.order if seat not in game.scores)
        judge.refuse("MS-CAMP-1", f"{game.name.title()} still needs the score of {missing}")
    if game and not game.places:
        missing = everyone(game.untied)
        judge.refuse("MS-RANK-1", f"{game.name.title()} still needs the tie-break of {missing}")
    if due is None:
        judge.refuse("MS-CAMP-1", "All three games have been played")
    if name != due:
        judge.refuse("MS-CAMP-1", f"The next game is {due.title()}, not {name.title()}")


def _reseat(judge: Judge[Saga], seating: tuple[int, ...]) -> None:
    old = judge.state.seating
    if sorted(seating) != sorted(old):
        judge.refuse("MS-SETUP-5", f"A seating must name {everyone(old)}, once each")
    at = old.index(seating[0])
    if seating == old[at:] + old[:at]:
        return
    if "reseat" not in judge.state.options:
        facts = f"The seating is {everyone(old)}; changing it needs the option `reseat`"
        judge.breach("MS-SETUP-5", facts)
    judge.emit(o.Reseated(seating, rule="MS-SETUP-5"))


def _carry_over(judge: Judge[Saga], name: str) -> None:
    saga, rule = judge.state, SILVER_RULES[name]
    for seat in saga.seating:
        cards = saga.card_count(seat)
        amount = silver_for(name, cards)
        judge.emit(o.SilverDue(name, seat, amount, cards, rule=rule, also=("MS-SILVER-4",)))
    for seat in saga.seating:
        if labels := tuple(face.label for face in abilities(saga, seat)):
            judge.emit(
                o.AbilitiesInForce(name, seat, labels, rule="MS-FACE-4", also=("MS-FACE-2",))
            )


def silver(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    saga, game, amount = judge.state, judge.state.game, args["amount"]
    if game is None or game.places:
        name = saga.next_game or "inventors"
        when = "has not begun" if saga.next_game else "is over"
        facts = f"Silver is handed out as a game begins, and {name.title()} {when}"
        judge.refuse(SILVER_RULES[name], facts)
    rule, due = SILVER_RULES[game.name], game.silver[seat]
    if amount != due:
        facts = f"{who(seat)} is due {due} Silver for {game.name.title()}, not {amount}"
        judge.breach(rule, facts)
    judge.emit(o.SilverPaid(game.name, seat, amount, due, rule=rule))


def substitute(judge: Judge[Saga], args: dict[str, Any]) -> None:
    saga, leaver, newcomer = judge.state, args["leaver"], args["newcomer"]
    if len(saga.games) == len(GAMES) and saga.games[-1].places:
        judge.refuse("MS-CAMP-4", "All three games have been played")
    check_seated(judge, leaver)
    if newcomer in saga.seating:
        judge.refuse("MS-CAMP-4", f"{who(newcomer)} already has a seat")
    if "allow-substitutes" not in saga.options:
        facts = (
            f"{who(newcomer)} can replace {who(leaver)} only with the option `allow-substitutes`"
        )
        judge.breach("MS-CAMP-4", facts)
    judge.emit(o.Substituted(leaver, newcomer, saga.card_count(leaver), rule="MS-CAMP-4"))
