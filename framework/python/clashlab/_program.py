"""Runs the program. Experiments fork their workers and set limits on them, which a library must not do."""

import json
import os
import subprocess
import warnings
from collections.abc import Sequence
from typing import Any

from clashlab._errors import Error, failure
from clashlab._library import PROGRAM
from clashlab._text import PathLike, decoded, encoded


def operand(path: PathLike) -> str:
    """So that it cannot be taken for a flag."""
    name = os.fspath(path)
    return "./" + name if name.startswith("-") else name


def run(command: str, words: Sequence[str]) -> dict[str, Any]:
    """Its JSON. A command that has findings has not failed, whatever its status; what it complains of is a warning."""
    line = [encoded(each) for each in (PROGRAM, command, "--json", *words)]
    with subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            printed, complained = process.communicate()
        except BaseException:
            process.terminate()  # it ends its workers, and keeps the runs so far
            process.communicate()
            raise
    complaint = decoded(complained).strip()
    if process.returncode < 0:
        raise Error(f"clashlab {command} died of signal {-process.returncode}\n{complaint}".strip())
    if process.returncode not in (0, 1, 3) or not printed:
        raise failure(process.returncode, complaint)
    if complaint:
        warnings.warn(complaint, RuntimeWarning, stacklevel=4)
    return dict(json.loads(printed))
