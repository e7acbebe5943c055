"""The signing key's way into a backup and out of it."""

from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres.files import write_setting
from campaign_ledger.infra.proof.signing import KEY_FILE, signing_key

__all__ = ["KEY_FILE", "install_key", "is_key", "key_in"]


def key_in(data_dir: Path) -> bytes | None:
    """The folder's key as PEM, if one has been made."""
    try:
        if not (data_dir / KEY_FILE).exists():
            return None
    except OSError as error:
        raise _unusable(data_dir, error) from None
    return signing_key(data_dir).private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())


def is_key(pem: bytes) -> bool:
    try:
        return pem.isascii() and isinstance(load_pem_private_key(pem, None), Ed25519PrivateKey)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        return False


def install_key(data_dir: Path, pem: bytes) -> None:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_setting(data_dir / KEY_FILE, pem.decode().strip())
    except OSError as error:
        raise _unusable(data_dir, error) from None


def _unusable(data_dir: Path, error: OSError) -> LedgerError:
    return LedgerError(
        f"The data folder {data_dir} cannot hold the signing key ({error.strerror}); "
        "mend that, or choose another with --data-dir."
    )
