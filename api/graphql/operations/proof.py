"""Checkpoints and verification."""

import msgspec
import strawberry

from campaign_ledger.api.graphql.declare import Info, about, operation
from campaign_ledger.api.services import proof
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.proof.kept import read_kept


@strawberry.type(description="The host's signed word that the group's log had this hash.")
class Checkpoint:
    group: strawberry.ID = about("The group.")
    position: int = about("The number of events that it covers.")
    hash: str = about("The log's running hash after them.")
    at: str = about("When it was signed, in UTC.")
    key: str = about("The host's public Ed25519 key.")
    signature: str = about("The signature.")
    text: str = about("All of the above as JSON: the file to keep.")


@strawberry.type(description="A place where the log is not what was written.")
class Problem:
    message: str = about("What is wrong.")
    position: int | None = about("The event's place in the group's log.")
    record: strawberry.ID | None = about("The event's record.")
    version: int | None = about("The event's version in its record.")


@strawberry.type(description="The result of walking hash chains.")
class Verification:
    ok: bool = about("Whether all is sound.")
    events: int = about("How many events were checked.")
    problems: list[Problem] = about("The first problems, in the order of the log.")


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def checkpoint(self, info: Info) -> Checkpoint:
        """A signed checkpoint of your group's whole log. Keep it somewhere else."""
        signed = proof.checkpoint(info.context)
        text = msgspec.json.encode(signed).decode()
        return Checkpoint(**msgspec.structs.asdict(signed), text=text)

    @operation(Role.VIEWER)
    def verification(
        self, info: Info, record: strawberry.ID | None = None, kept: str | None = None
    ) -> Verification:
        """Walks the chains of one record, or of your whole group. `kept` is the text of saved
        checkpoints or receipts. This is the host's word: to need none, verify a bundle yourself.
        """
        desk, proofs = info.context, read_kept(kept, "`kept`") if kept is not None else []
        if record is None:
            found = proof.verify_groups(desk.ledger.database, [desk.group], proofs)
        else:
            found = proof.verify_record(desk, desk.existing(record).id, proofs)
        problems = [
            Problem(
                message=problem.message,
                position=problem.position,
                record=strawberry.ID(problem.record) if problem.record else None,
                version=problem.version,
            )
            for problem in found.problems
        ]
        return Verification(ok=found.ok, events=found.events, problems=problems)
