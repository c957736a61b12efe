"""Runs the binary that the wheel holds."""

import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

PROGRAM = Path(__file__).parent / "bin" / ("espalier.exe" if os.name == "nt" else "espalier")
DONE, PARTIAL = 0, 3


class Error(Exception):
    """Espalier refused or failed. The message says where, and what to do."""


class Notice(UserWarning):
    """What Espalier warns of while it does its job, such as an input that it skipped."""


def run(arguments: list[str], given: Iterable[str] = ()) -> Iterator[str]:
    """Yields the lines of standard output. Files stand for the other two streams, so that no pipe can fill up."""
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
        stdin.writelines(text.encode(errors="replace") for text in given)
        stdin.seek(0)
        with subprocess.Popen([PROGRAM, *arguments], stdin=stdin, stdout=subprocess.PIPE, stderr=stderr) as process:
            try:
                yield from (line.decode() for line in process.stdout or ())
            except BaseException:  # the caller stopped early, or was interrupted
                process.terminate()
                raise
        stderr.seek(0)
        messages = stderr.read().decode(errors="replace").strip()
    if process.returncode not in (DONE, PARTIAL):
        raise Error(messages.removeprefix("espalier: ") or f"ended with status {process.returncode}")
    if messages:
        warnings.warn(messages, Notice, stacklevel=3)


def main() -> None:
    """Is the command espalier."""
    if os.name == "nt":  # where exec does not wait
        sys.exit(subprocess.call([PROGRAM, *sys.argv[1:]]))
    os.execv(PROGRAM, ["espalier", *sys.argv[1:]])
