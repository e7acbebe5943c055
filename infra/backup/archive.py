"""The backup file: a zip of a manifest, the signing key, and each table in COPY's text format."""

import lzma
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres.files import rename_durably

FORMAT = "campaign-ledger-backup/1"
MANIFEST = "manifest.json"

_CHUNK_BYTES = 1 << 20
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, KeyError, ValueError),
    *(NotImplementedError, RuntimeError),  # zipfile's words for a mangled method or flag.
)


class Table(msgspec.Struct):
    name: str
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct):
    format: str
    made_at: str
    migrations: list[str]
    tables: list[Table]
    has_key: bool

    def rows(self, table: str) -> int:
        return sum(each.rows for each in self.tables if each.name == table)


def member_of(table: str) -> str:
    return f"tables/{table}.tsv"


@contextmanager
def writing(path: Path) -> Iterator[zipfile.ZipFile]:
    """A private file that appears whole or not at all."""
    try:
        if path.exists():
            raise LedgerError(f"{path} already exists; name a new file for the backup.")
        descriptor, draft = tempfile.mkstemp(".unfinished", f".{path.name}.", path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
                    yield archive
                file.flush()
                os.fsync(descriptor)
            rename_durably(Path(draft), path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise LedgerError(
            f"{path} cannot be written ({error.strerror}); mend that, or name another file."
        ) from None


class Backup:
    """A backup file that has been read through once, and found whole."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._file = path.open("rb")
        except OSError as error:
            raise LedgerError(f"{path} cannot be read ({error.strerror}); check it.") from None
        try:
            with self._reading():
                self._archive = zipfile.ZipFile(self._file)
                self.manifest = self._checked_manifest()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def chunks(self, member: str) -> Iterator[bytes]:
        with self._reading(), self._archive.open(member) as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk

    def damaged(self, cause: object) -> LedgerError:
        return LedgerError(
            f"{self.path} is damaged or is no backup ({cause}), and nothing was restored; "
            "use another copy."
        )

    def _checked_manifest(self) -> Manifest:
        fields = msgspec.json.decode(self._archive.read(MANIFEST), type=dict[str, object])
        if fields["format"] != FORMAT:
            raise LedgerError(f"{self.path} is in a newer format; upgrade campaign-ledger.")
        if broken := self._archive.testzip():
            raise self.damaged(f"{broken} fails its checksum")
        return msgspec.convert(fields, Manifest)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (*_DAMAGE, msgspec.MsgspecError) as error:
            raise self.damaged(error.args[-1] if error.args else "it ends too soon") from None
