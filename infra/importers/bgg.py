"""Saved answers of BoardGameGeek's XML API2 `plays`: one page, or several joined end to end."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat

from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.collecting import Collector
from campaign_ledger.infra.importers.dates import read_iso_day
from campaign_ledger.infra.importers.plays import Log, LoggedPlay, Seat, Unreadable
from campaign_ledger.infra.importers.scores import read_score
from campaign_ledger.infra.importers.words import clean, is_placeholder, name_key

Attributes = dict[str, str]

_DECLARATION = re.compile(r"<\?xml[^<>\n]{0,200}\?>")
# BoardGameGeek passes these through from comments, although XML forbids them.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff]")


@dataclass
class _Element:
    line: int
    play: Attributes
    item: Attributes = field(default_factory=dict)
    players: list[Attributes] = field(default_factory=list)
    expansion: bool = False


def read_bgg(text: str) -> Log:
    if re.search(r"<plays[\s>/]", text) is None:
        if "messagebox error" in text or "<error" in text:
            raise Unreadable(
                "this is an error page of BoardGameGeek, with no plays; "
                "check the user name and save the page again"
            )
        raise Unreadable("this XML has no <plays>; save the `plays` page of BoardGameGeek's API")
    if "<!DOCTYPE" in text or "<!ENTITY" in text:
        raise Unreadable("the XML declares a document type or entities; save the plain API page")
    limits.hold(text.count("<"), limits.XML_TAGS, "XML tags")
    return _Reader().log(_FORBIDDEN.sub("", _DECLARATION.sub("", text)))


class _Reader:
    def __init__(self) -> None:
        self.found = Collector()
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = self._close
        self.depth = 0
        self.element: _Element | None = None
        self.total = 0
        self.expansions = 0

    def log(self, pages: str) -> Log:
        try:
            # One root joins the pages. Inside it no entity can be declared, so none can expand.
            self.parser.Parse(f"<pages>{pages}</pages>", True)
        except expat.ExpatError as error:
            raise Unreadable(
                f"line {error.lineno}: the XML is damaged or cut short "
                f"({expat.ErrorString(error.code)}); save the page again"
            ) from None
        self._sum_up()
        return self.found.log("bgg", "BoardGameGeek plays")

    def _sum_up(self) -> None:
        found = self.found
        if self.total > (held := len(found.plays) + len(found.skipped)):
            found.remark("", f"the file holds {held} of {self.total} plays; import the other pages")
        if repeats := [play.quantity for play in found.plays.values() if play.quantity > 1]:
            found.remark(
                "",
                f"{len(repeats)} of the plays have a quantity ({sum(repeats)} in all); "
                "each counts once, and keeps its quantity as a note",
            )
        if self.expansions:
            found.remark(
                "", f"{self.expansions} of the plays are of expansions, and count as games"
            )

    def _open(self, tag: str, attributes: Attributes) -> None:
        self.depth += 1
        limits.hold(self.depth, limits.XML_DEPTH, "levels of XML")
        if tag == "plays":
            self.total = max(self.total, _count(attributes.get("total")))
        elif tag == "play":
            if self.element:
                line = self.parser.CurrentLineNumber
                raise Unreadable(f"line {line}: a play is inside another; save the page again")
            self.element = _Element(self.parser.CurrentLineNumber, attributes)
        elif self.element and tag == "item":
            self.element.item = attributes
        elif self.element and tag == "player":
            self.element.players.append(attributes)
        elif self.element and tag == "subtype":
            self.element.expansion |= attributes.get("value") == "boardgameexpansion"

    def _close(self, tag: str) -> None:
        self.depth -= 1
        if tag == "play" and self.element:
            with self.found.reading(where := f"line {self.element.line}"):
                self.found.add(self._play(self.element, where))
                self.expansions += self.element.expansion
            self.element = None

    def _play(self, element: _Element, where: str) -> LoggedPlay:
        play = element.play
        if not (id := clean(play.get("id", ""))):
            raise BadValue("the play has no id; save the page again")
        seats = tuple(map(self._seat, element.players))
        return LoggedPlay(
            clean(element.item.get("name", "")),
            read_iso_day(clean(play.get("date", ""))),
            seats,
            # Many people never mark a winner, so no mark is not a loss.
            "marked" if any(seat.won for seat in seats) else "unknown",
            source=f"bgg:{id}",
            where=where,
            moment=id.zfill(20),
            ignored=_is_set(play.get("nowinstats")),
            abandoned=_is_set(play.get("incomplete")),
            quantity=_count(play.get("quantity")) or 1,
        )

    def _seat(self, player: Attributes) -> Seat:
        user, name = clean(player.get("username", "")), clean(player.get("name", ""))
        person = None
        if user:
            person = self.found.person(f"bgg:{fold(user)}", user if is_placeholder(name) else name)
        elif not is_placeholder(name):
            person = self.found.person(name_key(name), name)
        return Seat(
            person,
            *read_score(player.get("score", "")),
            won=_is_set(player.get("win")),
            started=_count(player.get("startposition")) == 1,
        )


def _count(text: str | None) -> int:
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else 0


def _is_set(text: str | None) -> bool:
    return fold(text or "") in ("1", "true")
