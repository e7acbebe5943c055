"""What revolts and wars share: each side commits tiles, and the defender wins a tie."""

from campaign_ledger.domain.contract import Judge, who
from campaign_ledger.domain.games.tigris import hands, revolts, wars
from campaign_ledger.domain.games.tigris.outcomes import TilesCommitted
from campaign_ledger.domain.games.tigris.pieces import LEADER, LETTER
from campaign_ledger.domain.games.tigris.state import Conflict, Game


def commit_rule(conflict: Conflict) -> str:
    return "TE-REVOLT-3" if conflict.kind == "revolt" else "TE-WAR-6"


def in_words(conflict: Conflict) -> str:
    return f"the {conflict.kind} of {LEADER[conflict.colour]}s"


def commit(judge: Judge[Game], seat: int, number: int) -> None:
    game, conflict = judge.state, judge.state.conflict
    if conflict is None:
        if game.marker:
            judge.refuse("TE-WAR-3", f"{who(game.active)} must first pick the next war")
        judge.refuse("TE-TURN-3", "No revolt or war is under way, so nothing can be committed")
    rule, attacker, defender = commit_rule(conflict), conflict.attacker, conflict.defender
    if seat not in (attacker.seat, defender.seat):
        sides = f"{who(attacker.seat)} and {who(defender.seat)}"
        judge.refuse(rule, f"{who(seat)} has no part in {in_words(conflict)} between {sides}")
    if (attacker if seat == attacker.seat else defender).committed is not None:
        judge.breach(rule, f"{who(seat)} has already committed in {in_words(conflict)}")
    elif seat != conflict.next_to_commit:
        judge.breach(rule, f"{who(attacker.seat)} attacks in {in_words(conflict)}, and goes first")
    if number:
        hands.check_held(judge, seat, LETTER[conflict.weapon] * number, rule)
    judge.emit(TilesCommitted(seat, conflict.weapon, number, rule=rule))
    _settle_if_ready(judge)


def _settle_if_ready(judge: Judge[Game]) -> None:
    conflict, marker = judge.state.conflict, judge.state.marker
    if not conflict or conflict.attacker.committed is None or conflict.defender.committed is None:
        return
    winner, loser = conflict.defender, conflict.attacker
    if conflict.attacker.strength > conflict.defender.strength:
        winner, loser = loser, winner
    if marker:
        wars.settle(judge, marker, conflict, winner, loser)
    else:
        revolts.settle(judge, conflict, winner, loser)
