"""Going on without a step that the table forgot."""

from campaign_ledger.domain.contract import who
from campaign_ledger.domain.games.nomad import attempt, buying, deals, equipment, events, policies
from campaign_ledger.domain.games.nomad.judging import NomadJudge
from campaign_ledger.domain.games.nomad.wording import moment


def skip(judge: NomadJudge, seat: int) -> None:
    game, turn = judge.state, judge.state.turn
    if game.players[seat].prototypes:
        equipment.miss_prototypes(judge, seat)
    elif turn.phase == "vote":
        if seat not in turn.votes:
            judge.breach("MN-POLICY-1", f"{who(seat)} did not vote on {turn.proposal}")
            policies.cast(judge, seat, None)
    elif turn.to_pick[:1] == (seat,):
        events.miss_picks(judge, (seat,))
    elif dice := deals.unrolled(game).get(seat):
        attempt.miss_hazards(judge, {seat: dice})
    elif seat == turn.leader:
        _skip_leaders_step(judge)


def _skip_leaders_step(judge: NomadJudge) -> None:
    game, leader = judge.state, who(judge.state.turn.leader)
    match game.turn.phase:
        case "event":
            events.miss_event(judge)
        case "tie":
            judge.refuse("MN-POLICY-2", policies.undecided(game))
        case "travel":
            events.finish_event(judge)
            buying.miss_mission(judge, "MN-TRAVEL-1")
        case "bargain":
            buying.miss_mission(judge, "MN-TURN-1")
        case "attempt":
            judge.refuse("MN-BASE-4", f"{moment(game)}, which must succeed or fail")
        case "buy":
            judge.refuse("MN-BASE-2", f"{leader} need not buy, but must `end` the turn")
        case "tally":
            judge.refuse("MN-SOLO-3", f"The game ends only with {leader}'s `tally`")
