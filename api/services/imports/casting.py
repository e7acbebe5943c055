"""Which player of the group each name in a file stands for."""

import difflib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.imports.batches import Batch, Incoming, mark_of
from campaign_ledger.api.services.imports.report import Match, NameMatch
from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import BadValue, fold, suggest
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events.players import PlayersMerged
from campaign_ledger.domain.events.records import Occupant
from campaign_ledger.domain.notation.names import clean_name, is_guest
from campaign_ledger.projections.views.imports import Imported

GUEST = ""
STRANGER = "\x00"
"""Someone whose name the group does not have: new to it, or erased."""
_MOST_COMPARISONS = 100_000


def read_overrides(texts: Iterable[str], batches: Sequence[Batch]) -> dict[str, str]:
    """From `NAME IN FILE=NAME HERE` to the name here, by the folded name in the file."""
    names = {fold(name): name for batch in batches for name in batch.people.values()}
    overrides = {}
    for text in texts:
        # A name may hold an equals sign itself.
        splits = [(text[:at], text[at + 1 :]) for at, sign in enumerate(text) if sign == "="]
        if not splits:
            raise LedgerError(f'`--player` takes "NAME IN FILE=NAME HERE", not `{text[:80]}`.')
        theirs, ours = next((pair for pair in splits if fold(pair[0]) in names), splits[0])
        if fold(theirs) not in names:
            raise LedgerError(f"The file has no player `{theirs}`{suggest(theirs, names.values())}")
        try:
            overrides[fold(theirs)] = clean_name(ours)
        except BadValue as error:
            raise LedgerError(f"`--player {theirs}=…`: {error}.") from None
    return overrides


class Company:
    """The group's players, with those that the draft has added so far."""

    def __init__(self, draft: Draft, kept_names: Mapping[int, str]) -> None:
        self.draft, self.roster = draft, draft.roster
        self.newcomers: dict[Occupant, str] = {}
        self.links: dict[str, Occupant] = {}
        """Whom a source's id for a person stood for when it was last imported."""
        self.former = {
            fold(kept_names[version]): person.id
            for person in self.roster.people.values()
            for version in person.named_at
            if version in kept_names
        }

    def link(self, imported: Imported) -> None:
        pairs = zip(imported.source.people, imported.seats, strict=False)
        self.links.update((mark, occupant) for mark, occupant in pairs if mark)

    def find(self, name: str) -> Occupant | None:
        person = self.roster.find(name)
        return person.id if person else self.draft.added.get(fold(name))

    def add(self, name: str) -> Occupant:
        occupant = self.draft.occupant(name)
        if occupant not in self.roster.people:
            self.newcomers.setdefault(occupant, name)
        return occupant

    def name(self, occupant: Occupant) -> str:
        return self.newcomers.get(occupant) or self.roster.name(occupant)

    def who(self, occupant: Occupant | None) -> str:
        """What to compare, to tell whether two seats are the same person's."""
        if occupant is None:
            return STRANGER
        if person := self.roster.person(occupant):
            return STRANGER if person.erased else person.id
        return GUEST if is_guest(occupant) else occupant


class Cast:
    """One file's people. A new one is added only when a play of theirs is stored."""

    def __init__(self, batch: Batch, company: Company, overrides: Mapping[str, str]) -> None:
        self.company = company
        self.matches: dict[str, NameMatch] = {}
        for key, name in batch.people.items():
            if fold(name) in overrides:
                self._cast(key, name, overrides[fold(name)], "chosen")
            elif linked := self._linked(key):
                self._cast(key, name, company.name(linked), "linked")
        # Two people whom the source tells apart stay apart, whatever they are called.
        self._taken = {fold(m.becomes) for m in self.matches.values() if m.match == "linked"}
        self._listed = set(map(fold, batch.people.values()))
        for key, name in batch.people.items():
            if key not in self.matches:
                self._cast(key, name, *self._by_name(name))
        for key, plays in Counter(k for play in batch.plays for k in play.people if k).items():
            self.matches[key].plays = plays

    def _cast(self, key: str, name: str, becomes: str, match: Match) -> None:
        found = self.company.find(becomes)
        self.matches[key] = NameMatch(name, self.company.name(found) if found else becomes, match)

    def _linked(self, key: str) -> Occupant | None:
        ours = key.removeprefix("bgstats:")  # Our own exports carry our players' ids.
        return ours if ours in self.company.roster.people else self.company.links.get(mark_of(key))

    def _by_name(self, name: str) -> tuple[str, Match]:
        company = self.company
        found = company.find(name)
        if found and fold(company.name(found)) not in self._taken:
            return name, "same"
        if found:
            stem = name[: limits.NAME_CHARACTERS - 9].rstrip()
            spare = (f"{stem} ({number})" for number in count(2))
            free = next(n for n in spare if not company.find(n) and fold(n) not in self._listed)
            self._listed.add(fold(free))
            return free, "new"
        if former := company.former.get(fold(name)):
            today = company.name(former)
            if fold(today) not in self._listed and fold(today) not in self._taken:
                return today, "former"
        return name, "new"

    def who(self, play: Incoming) -> list[str]:
        """For each seat of the header, what `Company.who` gives for its occupant."""
        return [self._who(key) for key in play.people[: play.script.header.setup.seats]]

    def _who(self, key: str | None) -> str:
        if key is None or is_guest(name := self.matches[key].becomes):
            return GUEST
        return self.company.who(self.company.find(name))

    def names(self, play: Incoming) -> tuple[str, ...]:
        """The play's names in this group."""
        typed = play.script.names
        guests = (name for number in count(1) if (name := f"Guest {number}") not in typed)
        names = [
            self.matches[key].becomes if key else name
            for key, name in zip(play.people, typed, strict=True)
        ]
        return tuple(
            next(guests) if key and is_guest(name) else name
            for key, name in zip(play.people, names, strict=True)
        )

    def remember_choices(self) -> None:
        """A spelling that was chosen for a player becomes one of theirs, by a merge."""
        company = self.company
        for key, match in self.matches.items():
            player = company.find(match.becomes)
            is_spelling = match.match == "chosen" and not mark_of(key)
            if is_spelling and player and not company.find(match.name):
                company.draft.add_to_roster(PlayersMerged(company.add(match.name), player))

    def report(self) -> list[NameMatch]:
        in_file = {match.becomes for match in self.matches.values()}
        others = (person.name for person in self.company.roster.current())
        players = {fold(name): name for name in others if name not in in_file}
        new = [match for match in self.matches.values() if match.match == "new"]
        if len(new) * len(players) <= _MOST_COMPARISONS:
            for match in new:
                match.similar = _similar(fold(match.name), players)
        # A name whose plays are all known already, such as an erased one, becomes no player.
        real = (
            m for m in self.matches.values() if m.match != "new" or self.company.find(m.becomes)
        )
        return sorted(real, key=lambda match: (-match.plays, fold(match.name)))


def _similar(name: str, players: Mapping[str, str]) -> str | None:
    near = difflib.get_close_matches(name, players, n=1, cutoff=0.8) or [
        other for other in players if other.startswith(f"{name} ") or name.startswith(f"{other} ")
    ]
    return players[near[0]] if near else None
