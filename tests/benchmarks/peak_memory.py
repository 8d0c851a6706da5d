"""The most memory that this process has held, on Linux."""

import re
from pathlib import Path


def peak_megabytes():
    # Not `ru_maxrss`, which starts from the size of the process that started this one.
    return int(re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]) // 1024
