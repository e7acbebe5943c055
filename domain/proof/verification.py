"""Walking logs link by link, in constant memory, and saying where they break."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec import Struct

from campaign_ledger.domain.events import players
from campaign_ledger.domain.proof.kept import Checkpoint, Kept, Receipt
from campaign_ledger.domain.proof.links import NO_HASH, KeptName, Link, next_log_hash

MOST_PROBLEMS = 20


class Problem(Struct, frozen=True):
    message: str
    group: str | None = None
    position: int | None = None
    record: str | None = None
    version: int | None = None


class Verification:
    """The findings over any number of logs. Something kept must be borne out by one of them."""

    def __init__(self, kept: Sequence[Kept] = ()) -> None:
        self.events = 0
        self.withheld = 0
        self.problems: list[Problem] = []
        self.kept = kept
        self._unseen_events = {bytes.fromhex(k.hash) for k in kept if isinstance(k, Receipt)}
        self._unseen_heads = {
            (k.position, bytes.fromhex(k.hash)) for k in kept if isinstance(k, Checkpoint)
        }
        self.saw_head(0, NO_HASH)

    @property
    def ok(self) -> bool:
        return not self.problems

    def report(self, problem: Problem) -> None:
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)

    def saw_event(self, event_hash: bytes) -> None:
        self._unseen_events.discard(event_hash)

    def saw_head(self, position: int, log_hash: bytes) -> None:
        self._unseen_heads.discard((position, log_hash))

    def conclude(self) -> "Verification":
        for kept in self.kept:
            if isinstance(kept, Receipt):
                if bytes.fromhex(kept.hash) in self._unseen_events:
                    cause = "its record was rewritten, cut short or removed"
                    self.report(Problem(f"No event has the receipt's hash {kept.hash}: {cause}."))
            elif not kept.is_signed():
                self.report(Problem(f"The checkpoint of {kept.at} has a false signature."))
            elif (kept.position, bytes.fromhex(kept.hash)) in self._unseen_heads:
                message = (
                    f"The checkpoint of {kept.at} does not match: the log's first "
                    f"{kept.position} events were rewritten, or some were removed."
                )
                self.report(Problem(message, kept.group, kept.position))
        return self


class _Naming(Struct):
    player: str
    name_hash: str | None = None


class _RosterPayload(Struct):
    data: _Naming


class Walk:
    """One group's log. It goes on from what is stored, so that one fault makes one problem."""

    def __init__(self, verification: Verification, group: str) -> None:
        self.position = 0
        self.log_hash = NO_HASH
        self.namings: dict[int, _Naming] = {}
        """The names that should be kept, by the roster's version."""
        self._verification = verification
        self._group = group

    def report(self, message: str, position: int | None = None) -> None:
        self._verification.report(Problem(message, self._group, position))

    def follow(self, link: Link) -> None:
        """The next event of the log."""
        in_order = link.position == self.position + 1
        if link.position > self.position + 1:
            self._report_missing(link.position - 1)
        elif not in_order:
            self._report_on(link, "is out of order")
        sound = self.check(link)
        self.position, self.log_hash = link.position, next_log_hash(self.log_hash, link.hash)
        self._verification.saw_head(self.position, self.log_hash)
        if link.log_hash not in (None, self.log_hash):
            if in_order and sound:
                self._report_on(link, "does not continue the log's running hash")
            self.log_hash = link.log_hash or NO_HASH

    def check(self, link: Link) -> bool:
        """An event against its own stream. Returns whether it is sound."""
        self._verification.events += 1
        if link.payload is None:
            self._verification.withheld += 1
            fault = link.stream == players.ROSTER and "is withheld, though it is no dealt game"
        elif link.version != 1 and link.previous is None:
            fault = f"follows version {link.version - 1}, which is missing"
        else:
            fault = link.true_hash() != link.hash and "does not match its hash: it was altered"
        if fault:
            self._report_on(link, fault)
        else:
            self._verification.saw_event(link.hash)
        if link.stream == players.ROSTER and link.payload is not None:
            self._note_naming(link, link.payload)
        return not fault

    def end_at(self, position: int, log_hash: bytes) -> None:
        """Where the log says that it ends."""
        if position > self.position:
            self._report_missing(position)
        elif (position, log_hash) != (self.position, self.log_hash):
            self.report(
                f"The log's head, at event {position}, does not match its events.", position
            )

    def check_names(self, names: Iterable[KeptName]) -> None:
        expected = dict(self.namings)
        for kept in names:
            naming = expected.pop(kept.version, None)
            if naming is None:
                self.report(f"The name under roster version {kept.version} should not be there.")
            elif players.name_hash(kept.name, kept.salt) != naming.name_hash:
                self.report(f"The name of player {naming.player} was altered or swapped.")
        for naming in expected.values():
            self.report(f"The name of player {naming.player} is gone, but was never erased.")

    def _note_naming(self, link: Link, payload: str) -> None:
        try:
            naming = msgspec.json.decode(payload, type=_RosterPayload).data
        except (msgspec.DecodeError, RecursionError):
            return  # It names nobody. If it was altered, its hash has said so.
        if link.topic == players.NameErased.TOPIC:
            self.namings = {v: n for v, n in self.namings.items() if n.player != naming.player}
        elif naming.name_hash is not None:
            self.namings[link.version] = naming

    def _report_missing(self, last: int) -> None:
        first = self.position + 1
        which = f"Event {first} is" if first == last else f"Events {first} to {last} are"
        self.report(f"{which} missing from the log.", first)

    def _report_on(self, link: Link, fault: str) -> None:
        stream = "the roster" if link.stream == players.ROSTER else link.stream
        message = f"Event {link.position} (version {link.version} of {stream}) {fault}."
        problem = Problem(message, self._group, link.position, link.stream, link.version)
        self._verification.report(problem)
