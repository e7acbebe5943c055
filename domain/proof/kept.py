"""What a player keeps, in order to hold the host to it later."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Meta, Struct

from campaign_ledger.domain.errors import LedgerError

Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Hex64 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{128}\Z")]
KEPT_BYTES = 1_000_000


class Checkpoint(Struct, frozen=True, tag_field="kind", tag="checkpoint"):
    """The host's signed word that a group's log had this hash at this position."""

    group: str
    position: Annotated[int, Meta(ge=0)]
    hash: Hex32
    at: str
    key: Hex32
    signature: Hex64

    def statement(self) -> bytes:
        lines = "campaign-ledger checkpoint v1", self.group, self.position, self.hash, self.at
        return "\n".join(map(str, lines)).encode()

    def is_signed(self) -> bool:
        try:
            key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(self.key))
            key.verify(bytes.fromhex(self.signature), self.statement())
        except InvalidSignature:
            return False
        return True


class Receipt(Struct, frozen=True):
    """An event's hash covers its record and version, so the hash alone is the proof."""

    hash: Hex32


Kept = Checkpoint | Receipt


def read_kept(text: str, place: str) -> list[Kept]:
    """Checkpoints and receipts from JSON, JSON lines or bare hashes, however they are nested."""
    if len(text) > KEPT_BYTES:
        raise LedgerError(f"{place} is over {KEPT_BYTES:,} bytes; give checkpoints or receipts.")
    try:
        kept = list(_within(_values(text)))
    except (msgspec.DecodeError, RecursionError) as error:
        cause = f"is no checkpoint or receipt ({error})"
        raise LedgerError(f"{place} {cause}; give it exactly as it was saved.") from None
    if not kept:
        raise LedgerError(f"{place} holds no checkpoint or receipt; a receipt needs its `hash`.")
    return kept


def _values(text: str) -> list[Any]:
    if re.fullmatch(r"\s*(?:[0-9a-fA-F]{64}\s*)+", text):
        return [{"hash": found} for found in text.lower().split()]
    try:
        return [msgspec.json.decode(text)]
    except msgspec.DecodeError:
        return msgspec.json.Decoder().decode_lines(text)


def _within(value: Any) -> Iterator[Kept]:
    if isinstance(value, dict) and "signature" in value:
        yield msgspec.convert(value, Checkpoint)
    elif isinstance(value, dict) and "hash" in value:
        yield msgspec.convert(value, Receipt)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _within(item)
