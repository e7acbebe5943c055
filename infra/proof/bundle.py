"""The bundle: a group's whole log as JSON lines. `docs/proof.md` gives the format."""

import codecs
from collections.abc import Iterable, Iterator
from typing import Annotated, BinaryIO

import msgspec
from msgspec import Meta, Struct

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proof.kept import Checkpoint, Hex32
from campaign_ledger.domain.proof.links import KeptName, Link

KIND = "campaign-ledger-bundle"
VERSION = 1
LINE_BYTES = 64_000_000

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\Z")]
Salt = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Number = Annotated[int, Meta(ge=1, lt=2**31)]
Name = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]{1,200}\Z")]


class _Line(Struct, frozen=True, tag_field="kind"):
    pass


class _Version(Struct):
    version: int


class Opening(_Line, frozen=True, tag=KIND):
    version: int
    group: Id
    name: Name


class _Withheld(_Line, frozen=True, tag="withheld"):
    position: Number
    stream: Id
    version: Number
    hash: Hex32


class _Event(_Withheld, frozen=True, tag="event"):
    topic: Name
    salt: Salt
    payload: str


class _Name(_Line, frozen=True, tag="name"):
    version: Number
    name: Name
    salt: Salt


_decode = msgspec.json.Decoder(_Event | _Withheld | _Name | Checkpoint).decode


class DamagedBundle(LedgerError):
    """A file that begins as a bundle, and does not go on as one."""


def is_bundle(first_bytes: bytes) -> bool:
    return f'"{KIND}"'.encode() in first_bytes[:1000].partition(b"\n")[0]


def write_bundle(
    file: BinaryIO,
    name: str,
    links: Iterable[Link],
    names: Iterable[KeptName],
    checkpoint: Checkpoint,
) -> None:
    def write(line: Struct) -> None:
        file.write(msgspec.json.encode(line) + b"\n")

    write(Opening(VERSION, checkpoint.group, name))
    for link in links:
        place = link.position, link.stream, link.version, link.hash.hex()
        if link.payload is None:
            write(_Withheld(*place))
        else:
            write(_Event(*place, link.topic, link.salt.hex(), link.payload))
    for kept in names:
        write(_Name(kept.version, kept.name, kept.salt.hex()))
    write(checkpoint)


class BundleReader:
    """Reads once, from start to end. `names` and `checkpoint` are known after `links`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.names: list[KeptName] = []
        self.checkpoint: Checkpoint
        first = file.readline(10_000).removeprefix(codecs.BOM_UTF8)
        if not is_bundle(first):
            raise LedgerError("This is no bundle; make one with `campaign-ledger export`.")
        try:
            if (version := msgspec.json.decode(first, type=_Version).version) != VERSION:
                raise LedgerError(f"This bundle has format {version}; upgrade campaign-ledger.")
            self.opening = msgspec.json.decode(first, type=Opening)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise _damaged(1, str(error)) from None

    def links(self) -> Iterator[Link]:
        last: dict[str, tuple[int, bytes | None]] = {}
        lines = self._lines()
        for _, line in lines:
            if isinstance(line, Checkpoint):
                self.checkpoint = line
                for number, _ in lines:
                    raise _damaged(number, "it comes after the checkpoint")
                return
            if isinstance(line, _Name):
                self.names.append(KeptName(line.version, line.name, bytes.fromhex(line.salt)))
                continue
            place = line.position, line.stream, line.version, bytes.fromhex(line.hash)
            version, previous = last.get(line.stream, (0, None))
            if isinstance(line, _Event):
                previous = previous if version == line.version - 1 else None
                yield Link(*place, line.topic, line.payload, bytes.fromhex(line.salt), previous)
                last[line.stream] = line.version, place[3]
            elif previous is not None:
                raise DamagedBundle(f"Event {line.position} is withheld, but its record is not.")
            else:
                yield Link(*place)
        raise DamagedBundle("The bundle is cut short: it has no checkpoint. Copy it again.")

    def _lines(self) -> Iterator[tuple[int, _Withheld | _Name | Checkpoint]]:
        for number, raw in enumerate(iter(lambda: self._file.readline(LINE_BYTES), b""), 2):
            try:
                if raw.strip():
                    yield number, _decode(raw)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                raise _damaged(number, str(error)) from None


def _damaged(number: int, cause: str) -> DamagedBundle:
    return DamagedBundle(f"Line {number} of the bundle is damaged ({cause}); copy it again.")
