"""The console scripts, which run the command-line tools in this process."""

import signal
import sys

from ._native import _run_tool


def _main(tool: str) -> int:
    # Python's own handler would only note a Ctrl-C until the tool had finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _run_tool(tool, sys.argv)


def opt() -> int:
    return _main("opt")


def translate() -> int:
    return _main("translate")


def run() -> int:
    return _main("run")
