"""Hosts a game of Empire on loopback, and calls it."""

import contextlib
import re
import socket
import subprocess

PROMPT = re.compile(rb"(\] Command: |^Country: |assword: |again: |^deity \d+> )\Z", re.MULTILINE)


@contextlib.contextmanager
def hosting(*words):
    """Gives the port. It ends with a kill, so the last orders are in no save."""
    with subprocess.Popen(["clashlab", "empire", "host", *words, "--port", "0"], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as host:
        try:
            host.stdin.write(b"olympus\ngenesis\n")
            host.stdin.close()
            yield int(host.stdout.readline().split()[1])
        finally:
            host.kill()


def call(port, *lines):
    """All that the host says to these lines."""
    heard = b""
    with socket.create_connection(("127.0.0.1", port), timeout=120) as line:
        for each in (None, *lines):
            if each is not None:
                line.sendall(each.encode() + b"\n")
            said = b""
            while not PROMPT.search(said):
                more = line.recv(1 << 16)
                assert more, heard + said
                said += more
            heard += said
    return heard.decode()
