"""Choosing a contract, and finding allies for it."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from campaign_ledger.domain.contract import Action, count, listing, who
from campaign_ledger.domain.games.nomad import cards, deals
from campaign_ledger.domain.games.nomad.judging import NomadJudge, check_leads, cited, pay, seat_of
from campaign_ledger.domain.games.nomad.outcomes import contracts as facts
from campaign_ledger.domain.games.nomad.sectors import BASE, at, borders, named
from campaign_ledger.domain.games.nomad.state import Contract, Game, Share
from campaign_ledger.domain.games.nomad.wording import amount, moment

NEGOTIATIONS = 2
_ENDGAME_PRESTIGE = 8
_PRINTED_RANGES = {"prestige": range(6), "credits": range(2, 13), "dice": range(5)}

Objection = tuple[str, str]
"""A rule, and the facts that would break it."""


def _share(action: Action) -> Share:
    return Share(*(action.args.get(name, 0) for name in Share.__struct_fields__))


def _check_bargaining(judge: NomadJudge, rule: str) -> None:
    game = judge.state
    if game.turn.phase == "attempt":
        judge.breach("MN-BASE-9", "Hazards have been rolled, so the deal is binding")
    elif game.turn.phase != "bargain":
        judge.refuse(rule, f"No contracts are on offer: {moment(game)}")


def swap_objections(game: Game) -> Iterator[Objection]:
    if game.is_locked(game.turn.sector):
        yield "MN-SORELIA-5", "Sorelia's unlock contract cannot be swapped"
    elif game.turn.swaps and "unlimited-swaps" not in game.options:
        yield "MN-CONTRACT-3", f"{who(game.turn.leader)} has already swapped a contract this turn"


def swap(judge: NomadJudge, action: Action) -> None:
    _check_bargaining(judge, "MN-CONTRACT-2")
    check_leads(judge, action, "MN-CONTRACT-2")
    for objection in swap_objections(judge.state):
        judge.breach(*objection)
    seat = seat_of(action)
    judge.emit(facts.ContractSwapped(seat, rule="MN-CONTRACT-2", also=("MN-CONTRACT-3",)))
    pay(judge, seat, 1, "swap", rule="MN-CONTRACT-2")


def has_unseen_contract(game: Game) -> bool:
    return len(game.turn.discussed) < game.turn.revealed + game.turn.swaps


def take_up_contract(judge: NomadJudge, action: Action) -> None:
    game, turn = judge.state, judge.state.turn
    if turn.phase == "buy" and turn.contract:
        rule = "MN-SORELIA-5" if turn.contract.unlock else "MN-TURN-1"
        judge.refuse(rule, f"{turn.contract.name} was this turn's one attempt")
    _check_bargaining(judge, "MN-CONTRACT-1")
    check_leads(judge, action, "MN-CONTRACT-1")
    name, unlock = cards.spelled(action.args["name"], turn.discussed), game.is_locked(turn.sector)
    if name not in turn.discussed and not has_unseen_contract(game):
        seen = listing(turn.discussed)
        if unlock:
            judge.breach("MN-SORELIA-1", f"Locked Sorelia offers only {seen}, not {name}")
        else:
            shown = count(turn.revealed + turn.swaps, "contract")
            judge.breach("MN-CONTRACT-1", f"{name} is not among the {shown} revealed: {seen}")
    deals.drop_deal(judge)
    printed, head_to_head = _share(action), action.args.get("kind") == "head-to-head"
    bravado = game.policy == cards.BRAVADO_MANDATE and not head_to_head
    pool = replace(printed, prestige=printed.prestige + bravado, dice=printed.dice + bravado)
    alone = len({*turn.discussed, name}) > NEGOTIATIONS
    also: dict[str, object] = {
        "MN-POLICY-7": head_to_head and game.policy,
        "MN-POLICY-9": bravado,
        "MN-CONTRACT-4": alone,
        "MN-CONTRACT-5": alone,
        "MN-SORELIA-5": unlock,
    }
    contract = Contract(name, printed, pool, unlock, head_to_head, action.args.get("needs"))
    policy = game.policy if bravado or head_to_head else None
    judge.emit(
        facts.ContractOpened(
            turn.leader, contract, policy, alone, rule="MN-BASE-3", also=cited(also)
        )
    )
    # The known ranges say nothing of the unlock contract or of other expansions' contracts.
    if not (unlock or head_to_head or game.expansions):
        values = asdict(printed)
        if odd := {k: values[k] for k, known in _PRINTED_RANGES.items() if values[k] not in known}:
            judge.emit(facts.ValuesDoubted(odd, rule="MN-CARD-3"))


def _endgame_objections(game: Game, seat: int) -> Iterator[Objection]:
    if "no-endgame-allies" not in game.options:
        return
    player, ban = game.players[seat], "so nobody may bargain with them"
    if player.prestige >= _ENDGAME_PRESTIGE:
        yield "MN-VARIANT-3", f"{who(seat)} has {player.prestige} Prestige, {ban}"
    elif "endgame-ban-sticks" in game.options and player.highest_prestige >= _ENDGAME_PRESTIGE:
        yield "MN-VARIANT-5", f"{who(seat)} has had {player.highest_prestige} Prestige, {ban}"


def ally_objections(game: Game, seat: int | None) -> Iterator[Objection]:
    """Why a player, or the Mercenaries (None), may not join the open contract."""
    turn, sector = game.turn, game.turn.sector or BASE
    if len(turn.discussed) > NEGOTIATIONS:
        talks = listing(turn.discussed[:NEGOTIATIONS])
        yield "MN-CONTRACT-4", f"After bargaining over {talks}, {who(turn.leader)} must go alone"
    if seat is None:
        if len(game.players) > 2:
            yield "MN-BASE-8", f"A game of {len(game.players)} players has no Mercenaries"
        return
    player = game.players[seat]
    if not borders(player.at, sector) and not player.has(cards.SPECTRE):
        ship = f"{who(seat)}'s ship is {at(player.at)}"
        if player.at != sector:
            yield "MN-ALLY-1", f"{ship}, which does not border {named(sector)}"
        elif "same-sector-allies" not in game.options:
            yield "MN-ALLY-3", f"{ship} already, and an ally must come from a bordering place"
    yield from list(_endgame_objections(game, seat)) or _endgame_objections(game, turn.leader)


def join(judge: NomadJudge, action: Action) -> None:
    game, seat, share = judge.state, action.actor, _share(action)
    rule = "MN-BASE-8" if seat is None else "MN-ALLY-1"
    _check_bargaining(judge, rule)
    if game.turn.contract is None:
        judge.refuse("MN-BASE-3", f"{who(game.turn.leader)} has not named a contract to join")
    if seat == game.turn.leader:
        judge.refuse(rule, f"{who(seat)} leads, and keeps whatever the allies do not take")
    for objection in ally_objections(game, seat):
        judge.breach(*objection)
    if seat is None and share.dice:
        judge.breach("MN-BASE-8", "Mercenaries are paid from the rewards; players roll the dice")
    offer = deals.on_offer(game, seat)
    left = asdict(offer)
    if over := [
        f"{amount(asked, what)} with {left[what] or 'none'} left to share"
        for what, asked in asdict(share).items()
        if asked > left[what]
    ]:
        judge.breach("MN-BASE-9", f"This deal on {game.turn.contract.name} asks {listing(over)}")
    also = ("MN-BASE-9", *_how_allied(game, seat))
    judge.emit(facts.AllyJoined(seat, share, deals.less(offer, share), rule=rule, also=also))


def _how_allied(game: Game, seat: int | None) -> tuple[str, ...]:
    if seat is None:
        return ("MN-ALLY-4",)
    player = game.players[seat]
    if borders(player.at, game.turn.sector or BASE):
        return ()
    return ("MN-CARD-1",) if player.has(cards.SPECTRE) else ("MN-ALLY-3",)


def withdraw(judge: NomadJudge, action: Action) -> None:
    _check_bargaining(judge, "MN-BASE-9")
    if action.actor not in deals.helpers(judge.state):
        ally = "The Mercenaries have" if action.actor is None else f"{who(action.actor)} has"
        judge.refuse("MN-BASE-9", f"{ally} not joined a deal as an ally")
    judge.emit(facts.AllyWithdrew(action.actor, rule="MN-BASE-9"))
