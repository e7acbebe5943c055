"""Gathering the plays of one file, with the checks that every format needs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from campaign_ledger.domain import limits as record_limits
from campaign_ledger.domain.contract import BadValue
from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.plays import Format, Log, LoggedPlay, Remark, Seat, Unreadable
from campaign_ledger.infra.importers.words import player_name, shown, told_apart

# Leaves room on the `players:` line for commas, quotes and the marks that tell namesakes apart.
_NAME_BYTES = record_limits.LINE_BYTES - 100
_SEAT_BYTES = 6


class Collector:
    def __init__(self) -> None:
        self.plays: dict[str, LoggedPlay] = {}
        self.people: dict[str, str] = {}
        self.deleted: dict[str, str] = {}
        self.skipped: list[Remark] = []
        self.remarks: list[Remark] = []

    def person(self, key: str, name: str) -> str:
        if key not in self.people:
            self.people[key] = player_name(name)
        return key

    def remark(self, where: str, text: str) -> None:
        self.remarks.append(Remark(where, text))

    @contextmanager
    def reading(self, where: str) -> Iterator[None]:
        """Lists the play or row as unreadable if the block raises BadValue."""
        try:
            yield
        except BadValue as error:
            self.skipped.append(Remark(where, str(error)))
        if len(self.skipped) > limits.UNREADABLE_PLAYS:
            raise Unreadable(
                f"more than {limits.UNREADABLE_PLAYS:,} plays cannot be read; "
                f"the first is at {self.skipped[0]}"
            )

    def add(self, play: LoggedPlay) -> None:
        if not play.game:
            raise BadValue("no game is named; add its name")
        self.check_room(play.seats)
        if earlier := self.plays.get(play.source):
            self.remark(play.where, f"this is the play of {earlier.where} again; it counts once")
            if play.changed <= earlier.changed:
                return
        self.plays[play.source or play.where] = replace(play, seats=self._one_seat_each(play))
        limits.hold(len(self.plays), limits.PLAYS, "plays")

    def check_room(self, seats: Sequence[Seat]) -> None:
        names = (self.people[seat.person] if seat.person else "Guest 99" for seat in seats)
        sizes = (len(name.encode()) + _SEAT_BYTES for name in names)
        if len(seats) > record_limits.PLAYERS or sum(sizes) > _NAME_BYTES:
            raise BadValue(f"{len(seats)} players are more than a record holds; split the play")

    def _one_seat_each(self, play: LoggedPlay) -> tuple[Seat, ...]:
        """Whoever played two hands keeps the better one; the other goes to a guest."""
        seats, seated = list(play.seats), set()
        for index in sorted(range(len(seats)), key=lambda index: not seats[index].won):
            if (person := seats[index].person) is not None and person in seated:
                name = shown(self.people[person])
                self.remark(play.where, f"{name} is seated twice; one seat goes to a guest")
                seats[index] = replace(seats[index], person=None)
            seated.add(person)
        return tuple(seats)

    def log(self, format: Format, description: str) -> Log:
        plays = list(self.plays.values())
        seated = {seat.person for play in plays for seat in play.seats}
        names = {key: name for key, name in self.people.items() if key in seated}
        people = told_apart(names, record_limits.NAME_CHARACTERS)
        for key, name in people.items():
            if name != names[key]:
                self.remark("", f"two players are called {shown(names[key])}; one is {shown(name)}")
        return Log(format, description, plays, people, self.deleted, self.skipped, self.remarks)
