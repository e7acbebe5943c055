"""A process that uses a data folder until its input ends: DATA_DIR [UID]."""

import os
import sys
from pathlib import Path

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres import EmbeddedPostgres

if __name__ == "__main__":
    # Root is given up only now, because Python itself may be installed in root's home.
    import encodings.utf_8_sig  # noqa: F401

    if len(sys.argv) > 2 and os.geteuid() == 0:
        os.setgroups([])
        os.setgid(int(sys.argv[2]))
        os.setuid(int(sys.argv[2]))
    try:
        with EmbeddedPostgres(Path(sys.argv[1])) as postgres:
            print(postgres.url, flush=True)
            sys.stdin.read()
    except LedgerError as error:
        print(error)
        sys.exit(1)
