"""Voting on a policy."""

from campaign_ledger.domain.contract import Action, everyone, who
from campaign_ledger.domain.games.nomad.judging import NomadJudge, check_leads, cited, seat_of
from campaign_ledger.domain.games.nomad.outcomes.events import Voted, VoteSettled, VoteTied
from campaign_ledger.domain.games.nomad.state import Game


def yet_to_vote(game: Game) -> list[int]:
    return [seat for seat in game.seats if seat not in game.turn.votes]


def vote(judge: NomadJudge, action: Action) -> None:
    seat, turn = seat_of(action), judge.state.turn
    if turn.proposal is None:
        judge.refuse("MN-POLICY-1", "No policy is being voted on")
    if seat in turn.votes:
        judge.breach("MN-POLICY-1", f"{who(seat)} has already voted on {turn.proposal}")
    cast(judge, seat, action.args["choice"] == "yes")


def cast(judge: NomadJudge, seat: int, yes: bool | None) -> None:
    judge.emit(Voted(seat, judge.state.turn.proposal or "", yes, rule="MN-POLICY-1"))
    game = judge.state
    if yet_to_vote(game):
        return
    ayes, noes = len(game.voters(True)), len(game.voters(False))
    if ayes == noes:
        judge.emit(VoteTied(game.turn.leader, ayes, rule="MN-POLICY-2"))
    else:
        _settle(judge, passed=ayes > noes)


def decide(judge: NomadJudge, action: Action) -> None:
    game = judge.state
    if game.turn.phase == "vote":
        judge.refuse("MN-POLICY-2", f"The vote still waits for {everyone(yet_to_vote(game))}")
    if game.turn.phase != "tie":
        judge.refuse("MN-POLICY-2", "There is no level vote to decide")
    check_leads(judge, action, "MN-POLICY-2")
    _settle(judge, passed=action.args["choice"] == "yes", decided_by=action.actor)


def cut_vote_short(judge: NomadJudge) -> None:
    """The turn went on with the vote unfinished: count what was cast, and let a tie lapse."""
    game = judge.state
    if game.turn.phase == "vote":
        missing = everyone(yet_to_vote(game))
        judge.breach("MN-POLICY-1", f"The vote on {game.turn.proposal} still waits for {missing}")
    elif game.turn.phase == "tie":
        judge.breach("MN-POLICY-2", undecided(game))
    else:
        return
    _settle(judge, passed=len(game.voters(True)) > len(game.voters(False)))


def undecided(game: Game) -> str:
    return f"The vote on {game.turn.proposal} is level, and {who(game.turn.leader)} must decide it"


def _settle(judge: NomadJudge, *, passed: bool, decided_by: int | None = None) -> None:
    game = judge.state
    also: dict[str, object] = {
        "MN-POLICY-3": passed,
        "MN-POLICY-4": not passed and game.policy,
        "MN-POLICY-5": decided_by is not None,
        "MN-POLICY-6": passed,
        "MN-SOLO-8": game.solo,
    }
    judge.emit(
        VoteSettled(
            game.turn.proposal or "",
            passed,
            game.voters(True),
            game.voters(False),
            decided_by,
            game.policy,
            rule="MN-POLICY-2",
            also=cited(also),
        )
    )
