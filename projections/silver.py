"""The Silver that changed hands in a Moonsaga campaign. A ruling changes what is due, not this."""

from collections.abc import Iterator

from campaign_ledger.domain.games.moonsaga.outcomes import GameBegun, SilverDue, Substituted
from campaign_ledger.domain.games.moonsaga.state import Saga
from campaign_ledger.domain.record import Record, Revision

# A chair is a seat of the header, whichever substitute now sits in it.
DueByChair = dict[int, int]


def _due_at_each_begin(revision: Revision) -> dict[str, DueByChair]:
    """By game, and within it in turn order."""
    chair_of = {seat: seat for seat in range(revision.header.setup.seats)}
    games: dict[str, DueByChair] = {}
    for outcome in (outcome for entry in revision.entries for outcome in entry.outcomes):
        match outcome:
            case Substituted():
                chair_of[outcome.newcomer] = chair_of[outcome.leaver]
            case GameBegun():
                games[outcome.game] = {chair_of[seat]: 0 for seat in outcome.order}
            case SilverDue():
                games[outcome.game][chair_of[outcome.seat]] = outcome.amount
    return games


def _chair_then(chair: int, now: Revision, then: Revision) -> int:
    """A ruling may have put the header's players in another order, or named another person."""
    occupants = then.seats[: then.header.setup.seats]
    return occupants.index(now.seats[chair]) if now.seats[chair] in occupants else chair


def handed_out(record: Record) -> Iterator[dict[int, int]]:
    """For each game by seat: the `silver` line, or else what was due when it was first begun."""
    saga: Saga = record.table.game
    history = [(revision, _due_at_each_begin(revision)) for revision in record.revisions]
    for game in saga.games:
        then, first_due = next((r, due[game.name]) for r, due in history if game.name in due)
        chairs = zip(game.order, history[-1][1][game.name], strict=True)
        assumed = {
            seat: first_due.get(_chair_then(chair, record.latest, then), game.silver[seat])
            for seat, chair in chairs
        }
        yield assumed | game.paid
