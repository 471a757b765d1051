"""Counts the CPU time and the peak memory of a command, with all the processes that it starts."""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

BUILD = Path(__file__).resolve().parents[3] / "build"
PROGRAM = BUILD / "bin" / "clashlab"
PR_SET_CHILD_SUBREAPER = 36


class Meter:
    def __init__(self, folder: Path, work: int) -> None:
        self.folder = folder
        self.work = work
        self.seconds = 0.0
        self.bytes = 0
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)  # the workbench's engine outlives its server

    def prepare(self, *words: object, lines: str = "") -> None:
        """Runs the program without counting it."""
        subprocess.run([PROGRAM, *map(str, words)], cwd=self.folder, input=lines, text=True, check=True,
                       stdout=subprocess.DEVNULL)

    def run(self, *words: object, lines: str = "", program: object = PROGRAM, statuses: tuple[int, ...] = (0,)) -> str:
        with self._counted(program, words, lines, statuses) as process:
            return process.stdout.read()

    @contextlib.contextmanager
    def serving(self, *words: object, lines: str = "") -> Iterator[str]:
        """Gives the first line that it prints, and ends it with Ctrl-C."""
        with self._counted(PROGRAM, words, lines, (0,)) as process:
            try:
                yield process.stdout.readline().strip()
            finally:
                os.killpg(process.pid, signal.SIGINT)

    @contextlib.contextmanager
    def _counted(self, program: object, words: tuple[object, ...], lines: str,
                 statuses: tuple[int, ...]) -> Iterator[subprocess.Popen[str]]:
        given, log, peak = (self.folder / name for name in ("input", "log", "peak"))
        given.write_text(lines)
        # A child of Python's own would begin with Python's peak.
        command = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak}", program, *words]
        with given.open() as stdin, log.open("w") as stderr, subprocess.Popen(
                list(map(str, command)), cwd=self.folder, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, text=True,
                start_new_session=True, env={**os.environ, "PYTHONPATH": str(BUILD / "python")}) as process:
            yield process
            status = self._reap(process.pid)
        if status not in statuses:
            sys.exit(f"{words} ended with {status}:\n{log.read_text()[-2000:]}")
        self.bytes = max(self.bytes, 1024 * int(peak.read_text()))

    def _reap(self, timer: int) -> int:
        """Waits for every process, and returns the exit status of the one that timed the command."""
        statuses = {}
        with contextlib.suppress(ChildProcessError):
            while True:
                process, statuses[process], usage = os.wait4(-1, 0)
                self.seconds += usage.ru_utime + usage.ru_stime
                if process != timer:
                    self.bytes = max(self.bytes, 1024 * usage.ru_maxrss)
        return os.waitstatus_to_exitcode(statuses[timer])
