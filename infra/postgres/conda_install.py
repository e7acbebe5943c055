"""A script that installs one conda package: CHANNEL SPEC PREFIX CACHE.

Progress goes to stderr, and the cause of a failure to stdout.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path


async def install_package(channel: str, spec: str, prefix: Path, cache: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    records = await solve(
        [channel],
        [spec],
        gateway=Gateway(cache_dir=cache / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, target_prefix=prefix, cache_dir=cache / "packages", show_progress=True)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    status = 0
    try:
        asyncio.run(install_package(sys.argv[1], sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4])))
    except Exception as error:  # rattler's errors have no common base class.
        print(error, flush=True)
        status = 1
    os._exit(status)  # Without waiting on rattler's threads.
