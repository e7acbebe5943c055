"""`peak.py FILE COMMAND...` runs the command, and writes the most bytes that it held to the file.

A child starts with its parent's peak, so the parent has to be as small as this one.
"""

import resource
import signal
import subprocess
import sys
from pathlib import Path

with subprocess.Popen(sys.argv[2:]) as command:
    signal.signal(signal.SIGTERM, lambda *_: command.terminate())
    status = command.wait()
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
Path(sys.argv[1]).write_text(str(peak if sys.platform == "darwin" else peak * 1024))
sys.exit(status)
