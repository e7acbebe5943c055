"""The card that opens every turn: hazard, draft and travel events, and revealing a policy."""

from campaign_ledger.domain.contract import Action, count, everyone, who
from campaign_ledger.domain.games.nomad import cards, ending
from campaign_ledger.domain.games.nomad.dice import are_fixed, read_dice
from campaign_ledger.domain.games.nomad.equipment import gain_card
from campaign_ledger.domain.games.nomad.judging import (
    NomadJudge,
    change,
    check_leads,
    cited,
    seat_of,
)
from campaign_ledger.domain.games.nomad.outcomes import events as facts
from campaign_ledger.domain.games.nomad.outcomes.holdings import CardTrashed, ShipMoved
from campaign_ledger.domain.games.nomad.policies import cut_vote_short
from campaign_ledger.domain.games.nomad.state import Card, Event, EventKind, Game
from campaign_ledger.domain.games.nomad.wording import moment

_KNOWN = {
    cards.TOURING_MERCHANT: (Event(cards.TOURING_MERCHANT, "hazard", dice=1), "MN-EVENT-3"),
    cards.PRISON_BREAK: (Event(cards.PRISON_BREAK, "draft"), "MN-EVENT-5"),
    cards.RITUAL_LAVATION: (Event(cards.RITUAL_LAVATION, "travel", to="magnomi"), "MN-EVENT-7"),
}
_MERCHANT_CREDITS = (2, 0, -1)


def _draw(judge: NomadJudge, action: Action) -> None:
    game, turn = judge.state, judge.state.turn
    if turn.phase == "buy" and action.actor == ending.next_leader(game):
        unended = f"{who(turn.leader)} has not ended turn {turn.number}; record their `end` first"
        judge.breach("MN-EVENT-1", unended)
        ending.pass_the_lead(judge)
    elif turn.phase in ("event", "travel"):
        if check_leads(judge, action, "MN-EVENT-1") and turn.phase == "travel":
            judge.breach("MN-EVENT-1", "This turn has already had its card")
    else:
        judge.refuse("MN-EVENT-1", f"A card is revealed only as a turn opens, and {moment(game)}")
    game = judge.state
    # A solo deck has lost an unknown number of cards, so its end cannot be told.
    if not game.event_deck and not game.solo:
        judge.emit(
            facts.EventDeckRebuilt(cards.EVENT_CARDS - bool(game.policy), rule="MN-EVENT-10")
        )
    if game.players[game.turn.leader].has(cards.INTREPID):
        judge.emit(facts.EventChosen(game.turn.leader, rule="MN-CARD-1"))


def reveal_policy(judge: NomadJudge, action: Action) -> None:
    _draw(judge, action)
    name = cards.spelled(action.args["name"], (*cards.POLICIES, *cards.EVENTS))
    if name in _KNOWN:
        judge.breach(_KNOWN[name][1], f"{name} is an event, not a policy; record it with `event`")
    judge.emit(facts.PolicyProposed(seat_of(action), name, rule="MN-POLICY-1"))


def reveal_event(judge: NomadJudge, action: Action) -> None:
    _draw(judge, action)
    event, rule = _identify(judge, action)
    judge.emit(facts.EventRevealed(seat_of(action), event, rule=rule))
    if event.kind == "draft":
        _order_draft(judge)
    if event.to and not event.optional:
        for seat in judge.state.seats:
            _move(judge, seat, event.to, event.name)


def _identify(judge: NomadJudge, action: Action) -> tuple[Event, str]:
    args = action.args
    name = cards.spelled(args["name"], (*cards.EVENTS, *cards.POLICIES))
    if name in cards.POLICIES:
        judge.breach("MN-POLICY-1", f"{name} is a policy and needs a vote; record it with `policy`")
    implied: EventKind | None = "travel" if "to" in args else "hazard" if "dice" in args else None
    kind: EventKind | None = args.get("kind", implied)
    dice = args.get("dice", 1 if kind == "hazard" else None)
    declared = Event(name, kind, dice, args.get("to"), args.get("optional") == "yes")
    if name not in _KNOWN:
        return declared, "MN-EVENT-1"
    known, rule = _KNOWN[name]
    if wrong := [key for key in args if getattr(declared, key) != getattr(known, key)]:
        judge.breach(rule, f"The text of {name} is known, and differs; leave out `{wrong[0]}=`")
        return declared, rule
    return known, rule


def redraw(judge: NomadJudge, action: Action) -> None:
    if not judge.state.solo:
        judge.breach("MN-SOLO-2", "Only a solo game sets event cards aside")
    if judge.state.turn.phase != "event":
        judge.refuse("MN-SOLO-8", f"The turn's card stands, and {moment(judge.state)}")
    judge.emit(facts.EventSetAside(action.args["name"], rule="MN-SOLO-8", also=("MN-SOLO-2",)))


def open_event(game: Game, *kinds: EventKind | None) -> Event | None:
    """The event that players can still act on, if it is of one of these kinds."""
    event = game.turn.event
    return event if game.turn.phase == "travel" and event and event.kind in kinds else None


def _not_now(game: Game, kind: str) -> str:
    event = game.turn.event
    if event is None:
        return f"No {kind} event was revealed this turn"
    if game.turn.phase != "travel":
        return f"{event.name} is over, since {who(game.turn.leader)} has moved on"
    return f"{event.name} was not recorded as a {kind} event"


def roll(judge: NomadJudge, action: Action) -> None:
    game, seat, event = judge.state, seat_of(action), judge.state.turn.event
    dice = read_dice(judge, action, 1, "MN-VARIANT-4")
    if not dice:
        judge.refuse("MN-EVENT-2", f"Say what {who(seat)} rolled; one who declines needs no line")
    if event is None or not open_event(game, "hazard", None):
        judge.breach("MN-EVENT-2", _not_now(game, "hazard"))
    elif seat in game.turn.rolled:
        judge.breach("MN-EVENT-2", f"{who(seat)} has already rolled, and must accept the outcome")
    elif event.dice and len(dice) > event.dice:
        allowed = count(event.dice, "die", "dice")
        judge.breach("MN-EVENT-2", f"{event.name} allows {allowed} each, not {len(dice)}")
    fixed = are_fixed(game)
    also = cited({"MN-VARIANT-4": fixed})
    judge.emit(facts.EventRolled(seat, dice, fixed, rule="MN-EVENT-2", also=also))
    if event and event.name == cards.TOURING_MERCHANT:
        credits = _MERCHANT_CREDITS[min(sum(dice), 2)]
        change(judge, seat, "credits", credits, "event", event.name, rule="MN-EVENT-3")


def _order_draft(judge: NomadJudge) -> None:
    game = judge.state
    first = 0 if "draft-from-first-player" in game.options else game.turn.leader
    order = tuple(sorted(game.order_from(first), key=lambda seat: game.players[seat].prestige))
    prestige = tuple(game.players[seat].prestige for seat in order)
    also = cited({"MN-EVENT-8": len(set(prestige)) < len(prestige)})
    judge.emit(facts.DraftOrdered(order, prestige, rule="MN-EVENT-4", also=also))


def pick(judge: NomadJudge, action: Action) -> None:
    game, seat, args = judge.state, seat_of(action), action.args
    event, order = game.turn.event, game.turn.to_pick
    if not open_event(game, "draft"):
        judge.breach("MN-EVENT-4", _not_now(game, "draft"))
    elif seat not in order:
        judge.breach("MN-EVENT-4", f"{who(seat)} has already picked")
    elif seat != order[0]:
        judge.breach("MN-EVENT-4", f"{everyone(order[: order.index(seat)])} must pick first")
    kept = args.get("keep") != "no"
    judge.emit(facts.DraftPicked(seat, args.get("name"), kept, rule="MN-EVENT-4"))
    prison_break = event is not None and event.name == cards.PRISON_BREAK
    if kept and (kind := "crew" if prison_break else args.get("kind")):
        card = Card(args.get("name", "an unnamed card"), args.get("cost"))
        rule = "MN-EVENT-5" if prison_break else "MN-EVENT-4"
        gain_card(judge, seat, "crew" if kind == "crew" else "part", card, "draft", rule=rule)


def _move(judge: NomadJudge, seat: int, to: str, card: str) -> None:
    origin = judge.state.players[seat].at
    if origin != to:
        also = ("MN-EVENT-9",)
        judge.emit(ShipMoved(seat, origin, to, "event", card, rule="MN-EVENT-6", also=also))


def follow(judge: NomadJudge, action: Action) -> None:
    game, seat, event = judge.state, seat_of(action), judge.state.turn.event
    if event is None or event.to is None or not event.optional:
        judge.refuse("MN-EVENT-6", "No event of this turn offers a journey by choice")
    if game.turn.phase != "travel":
        judge.breach("MN-EVENT-6", _not_now(game, "travel"))
    elif seat in game.turn.followed:
        judge.breach("MN-EVENT-6", f"{who(seat)} has already taken part in {event.name}")
    judge.emit(facts.EventFollowed(seat, rule="MN-EVENT-6"))
    _move(judge, seat, event.to, event.name)


def trash(judge: NomadJudge, action: Action) -> None:
    game, seat, by = judge.state, seat_of(action), action.args.get("by")
    name = action.args.get("name")
    name = name and cards.spelled(name, (card.name for card in game.players[seat].crew))
    event = open_event(game, "travel")
    if by or event is None or event.name != cards.RITUAL_LAVATION:
        if not by:
            judge.breach("MN-BASE-12", f"Name the card that lets {who(seat)} trash, with `by=`")
        judge.emit(CardTrashed(seat, name, by, rule="MN-BASE-12"))
        return
    if seat in game.turn.trashed:
        judge.breach("MN-EVENT-7", f"{who(seat)} has already trashed a card for {event.name}")
    judge.emit(CardTrashed(seat, name, event.name, in_event=True, rule="MN-EVENT-7"))


def miss_event(judge: NomadJudge) -> None:
    judge.breach("MN-EVENT-1", moment(judge.state))
    judge.emit(facts.EventMissed(rule="MN-EVENT-1"))


def miss_picks(judge: NomadJudge, seats: tuple[int, ...]) -> None:
    judge.breach("MN-EVENT-4", f"{everyone(seats)} must still take a card in the draft")
    for seat in seats:
        judge.emit(facts.PickMissed(seat, rule="MN-EVENT-4"))


def finish_event(judge: NomadJudge) -> None:
    """Note whatever the leader leaves undone by moving on."""
    turn = judge.state.turn
    if turn.phase == "event":
        miss_event(judge)
    cut_vote_short(judge)
    # A table may leave a whole draft unrecorded, but not half of one.
    if turn.to_pick and turn.draft_begun:
        miss_picks(judge, turn.to_pick)
