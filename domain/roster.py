"""A group's players and their names today."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events import Event, players
from campaign_ledger.domain.events.records import Occupant


@dataclass
class Person:
    id: str
    number: int
    name: str
    named_at: tuple[int, ...]
    """The versions of the roster under which this person's names are kept."""
    merged_into: str | None = None
    erased: bool = False


class Roster:
    def __init__(self, events: Iterable[Event], names: Mapping[int, str]) -> None:
        """`names` are those kept beside the log, by the version of the event that gave them."""
        self.version = 0
        self.people: dict[str, Person] = {}
        for event in events:
            self.version = event.originator_version
            self._apply(event, names.get(self.version))
        self._by_name = {fold(person.name): person.id for person in self.people.values()}

    def _apply(self, event: Event, name: str | None) -> None:
        match event.body:
            case players.PlayerAdded(player):
                self.people[player] = Person(player, len(self.people) + 1, "", ())
                self._name(self.people[player], name)
            case players.PlayerRenamed(player):
                self._name(self.people[player], name)
            case players.NameErased(player):
                self._name(self.people[player], None)
            case players.PlayersMerged(player, into):
                self.people[player].merged_into = into
            case players.PlayerUnmerged(player):
                self.people[player].merged_into = None

    def _name(self, person: Person, name: str | None) -> None:
        person.name = name or f"Former player {person.number}"
        person.erased = name is None
        person.named_at += (self.version,) if name else ()

    def person(self, occupant: Occupant) -> Person | None:
        """Who an id stands for today, after merges. None for a guest."""
        person = self.people.get(occupant)
        while person is not None and person.merged_into is not None:
            person = self.people[person.merged_into]
        return person

    def find(self, name: str) -> Person | None:
        return self.person(self._by_name.get(fold(name), ""))

    def current(self) -> list[Person]:
        """Everyone who is not merged into someone else, by name."""
        people = (person for person in self.people.values() if person.merged_into is None)
        return sorted(people, key=lambda person: fold(person.name))

    def aliases(self, player: str) -> list[str]:
        """Every id under which this player may appear in a record."""
        person = self.person(player)
        return [other for other in self.people if person and self.person(other) is person]

    def name(self, occupant: Occupant) -> str:
        person = self.person(occupant)
        return person.name if person else occupant

    def names(self, seats: Sequence[Occupant]) -> tuple[str, ...]:
        """Distinct even if a merge left one person in two seats of a superseded revision."""
        names: dict[str, str] = {}
        for seat, occupant in enumerate(seats, 1):
            name = self.name(occupant)
            while fold(name) in names:
                name = f"{name} ({seat})"
            names[fold(name)] = name
        return tuple(names.values())
