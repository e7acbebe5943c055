"""From the bytes and characters that phones and editors produce to clean lines."""

import codecs
import re
import unicodedata

from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import BadValue
from campaign_ledger.domain.errors import LedgerError

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u201f\uff02", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
)
_SPACE = re.compile(r"[^\S ]")
# Control characters, lone surrogates, and the marks that reverse the direction of other text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_LINE_END = re.compile("\r{0,2}\n|[\r\u2028\u2029]")


class NotationError(LedgerError):
    """Text that is not the notation. `line` counts from 1, and is None for the text as a whole."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32 with or without a byte-order mark, or else Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data[:200].count(0) * 4 > len(data[:200]):
        little = data[1:200:2].count(0) > data[:200:2].count(0)
        encodings = ["utf-16-le" if little else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise NotationError("this is not a text file; save it as plain text in UTF-8")


def tidy(text: str) -> str:
    """One line with plain quotes and spaces and composed accents. Raises BadValue."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _SPACE.sub(" ", text.translate(_LOOKALIKES)))
        if found := _UNPRINTABLE.search(text):
            raise BadValue(f"it holds the invisible character U+{ord(found[0]):04X}; remove it")
    return text.strip()


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text.rstrip().removesuffix("\x1a"))


def clean_lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines of a text, less the blank ones and those that are only a comment."""
    if len(text) > limits.RECORD_BYTES or _size(text) > limits.RECORD_BYTES:
        raise NotationError(f"a record may have {limits.RECORD_BYTES:,} bytes at most; split it")
    raw_lines = split_lines(text)
    if len(raw_lines) > limits.RECORD_LINES:
        raise NotationError(f"a record may have {limits.RECORD_LINES:,} lines at most; split it")
    lines = []
    for number, raw in enumerate(raw_lines, 1):
        if _size(raw) > limits.LINE_BYTES:
            cause = f"a line may have {limits.LINE_BYTES:,} bytes at most; shorten it"
            raise NotationError(cause, number)
        try:
            line = tidy(raw)
        except BadValue as error:
            raise NotationError(str(error), number) from None
        if line and not line.startswith("#"):
            lines.append((number, line))
    return lines
