"""Stopping when told to, through every `with` block, so that the embedded Postgres is left too."""

import signal
import sys


def exit_on_signals(status: int) -> None:
    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, lambda *_: None)  # A second one must not cut that short.
        sys.exit(status)

    signal.signal(signal.SIGTERM, leave)
    # The terminal was closed. Under `nohup` that is ignored, and stays so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
