"""`python -m benchmarks [NAME ...]` runs the named benchmarks, or all but the five-minute load test."""

import os
import platform
import subprocess
import sys

NAMES = ("page", "fitting", "reading", "features", "scale")

print(
    f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True
)
for name in sys.argv[1:] or NAMES:
    # Each has a process to itself, so that none inherits another's memory or thread settings.
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
