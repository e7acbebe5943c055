"""The installation's Ed25519 key. It lives in the data folder, outside the database."""

import os
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec.structs import replace

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proof.kept import Checkpoint
from campaign_ledger.infra.postgres.files import give_to_owner_of

KEY_FILE = "signing.key"


def signing_key(data_dir: Path) -> Ed25519PrivateKey:
    """The folder's key, which is made on first use."""
    path = data_dir / KEY_FILE
    try:
        if not path.exists():
            _create(path)
        key = serialization.load_pem_private_key(path.read_bytes(), password=None)
    except OSError as error:
        raise LedgerError(
            f"The signing key {path} cannot be used ({error.strerror}); "
            "mend that, or choose another folder with --data-dir."
        ) from None
    except (ValueError, TypeError):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise LedgerError(f"{path} is no Ed25519 key; restore it, or remove it for a new one.")
    return key


def _create(path: Path) -> None:
    pem = Ed25519PrivateKey.generate().private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent) as draft:
        give_to_owner_of(path.parent, draft.fileno())
        draft.write(pem)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):  # Of processes that race, the first one's key stands.
            os.link(draft.name, path)


def sign(key: Ed25519PrivateKey, group: str, position: int, log_hash: bytes) -> Checkpoint:
    at = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    public = key.public_key().public_bytes_raw().hex()
    unsigned = Checkpoint(group, position, log_hash.hex(), at, public, "")
    return replace(unsigned, signature=key.sign(unsigned.statement()).hex())
