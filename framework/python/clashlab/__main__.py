"""`python -m clashlab` is the program that this package came with."""

import os
import signal
import sys

from clashlab._library import PROGRAM


def main() -> None:
    """Becomes the program."""
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(PROGRAM, [PROGRAM, *sys.argv[1:]])


if __name__ == "__main__":
    main()
