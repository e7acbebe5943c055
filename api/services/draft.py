"""Events that are being put together, to be stored all at once or not at all."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events import Body, Event
from campaign_ledger.domain.events.players import ROSTER, PlayerAdded, name_hash
from campaign_ledger.domain.events.records import Occupant
from campaign_ledger.domain.notation.names import is_guest
from campaign_ledger.domain.roster import Roster
from campaign_ledger.infra.database import Connection
from campaign_ledger.infra.store.appending import SALT_BYTES, Append, RequestKey


class Draft:
    def __init__(
        self, group: str, member: str | None, roster: Roster, key: RequestKey | None = None
    ) -> None:
        self.roster = roster
        self.events: list[Event] = []
        self.extras = Append(key)
        self.added: dict[str, str] = {}
        """The ids of the players that this draft adds, by folded name."""
        self._group = group
        self._member = member
        self._now = datetime.now(UTC)
        self._roster_version = roster.version
        self._names: list[tuple[str, int, str, bytes]] = []

    def add(self, stream: str, version: int, body: Body) -> None:
        # Records opened together keep their order, and each shares its moment with its entries.
        if version == 1:
            self._now += timedelta(microseconds=1)
        self.events.append(Event(stream, version, self._now, self._member, body))

    def add_to_roster(self, body: Body) -> None:
        self._roster_version += 1
        self.add(ROSTER, self._roster_version, body)

    def keep_name(self, name: str) -> str:
        """Keep a name beside the log. Returns the hash that the roster's next event must hold."""
        if not self._names:
            self.extras.also.append(self._write_names)
        salt = secrets.token_bytes(SALT_BYTES)
        self._names.append((self._group, self._roster_version + 1, name, salt))
        return name_hash(name, salt)

    def forget_names(self, versions: Sequence[int]) -> None:
        """Delete the names that the roster's events of these versions gave."""
        query = "DELETE FROM names WHERE group_id = %s AND version = ANY(%s::integer[])"
        self.extras.also.append(lambda held: held.execute(query, (self._group, list(versions))))

    def occupant(self, name: str) -> Occupant:
        """Whoever has this clean name: a guest, a player, or else a new player."""
        if is_guest(name):
            return fold(name).capitalize()
        if person := self.roster.find(name):
            return person.id
        if fold(name) not in self.added:
            self.added[fold(name)] = player = str(uuid4())
            self.add_to_roster(PlayerAdded(player, self.keep_name(name)))
        return self.added[fold(name)]

    def _write_names(self, connection: Connection) -> None:
        connection.cursor().executemany("INSERT INTO names VALUES (%s, %s, %s, %s)", self._names)
