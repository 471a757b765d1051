"""Starts `clashlab empire host` on loopback, and dials in to it as a person would."""

import os
import re
import socket
import subprocess
from typing import Any

from program import PROGRAM, ProgramTest

DEITY, CREATION, OWN = "olympus-7", "genesis-8", "secret-of-"
PROMPT = re.compile(rb"(\] Command: |^Country: |assword: |again: |^deity \d+> |^> )\Z", re.MULTILINE)

# Avalon's 0,0 is the world's 2,2, and Borduria's is 9,2.
STRAIT = """
    extends: empire
    world: {wrap: none}
    models:
      weather: none
      plague: none
      creation:
        countries: [Avalon, Borduria]
        map: |
          ....................
          .---................
          .-ch....hc..........
          .---....--.....---..
          ...............---..
        owners: |
          ....................
          ....................
          ..11....22..........
          ....................
          ....................
    """


class Caller:
    def __init__(self, port: int) -> None:
        self.line = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.heard = b""
        self.prompt = ""
        self.greeting = self.listen()

    def listen(self) -> str:
        """All up to the next prompt, or to the end of the call, when the prompt is ""."""
        said = b""
        while not PROMPT.search(said):
            try:
                more = self.line.recv(1 << 16)
            except ConnectionResetError:
                more = b""
            if not more:
                break
            said += more
        self.heard += said
        text = said.decode().replace("\r\n", "\n")
        self.prompt = text.rpartition("\n")[2] if PROMPT.search(said) else ""
        return text[:len(text) - len(self.prompt)]

    def send(self, line: str | bytes) -> None:
        self.line.sendall((line if isinstance(line, bytes) else line.encode()) + b"\r\n")

    def do(self, *lines: str | bytes) -> str:
        said = ""
        for line in lines:
            self.send(line)
            said += self.listen()
        return said


class HostTest(ProgramTest):
    def host(self, *flags: str, folder: str = "game", env: dict[str, str] | None = None,
             passwords: bytes = f"{DEITY}\n{CREATION}\n".encode(), **more: Any) -> None:
        with open(self.folder / "log", "ab") as log:
            self.server = subprocess.Popen([PROGRAM, "empire", "host", folder, "--port", "0", "--threads", "1", *flags],
                                           cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log,
                                           env={**os.environ, **(env or {})}, **more)
        self.addCleanup(self.kill, self.server)
        assert self.server.stdin and self.server.stdout
        self.server.stdin.write(passwords)
        self.server.stdin.close()
        first = self.server.stdout.readline().split()
        self.assertTrue(first, self.log())
        self.port = int(first[1])

    def host_strait(self, *flags: str, **more: Any) -> None:
        self.host("--scenario", self.write("strait.yaml", STRAIT), *flags, **more)

    def kill(self, server: "subprocess.Popen[bytes] | None" = None) -> None:
        server = server or self.server
        server.kill()
        server.wait()
        assert server.stdout
        server.stdout.close()

    def close(self) -> None:
        self.server.terminate()
        self.assertEqual(self.server.wait(), 0, self.log())

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def call(self) -> Caller:
        caller = Caller(self.port)
        self.addCleanup(caller.line.close)
        return caller

    def enter(self, *lines: str) -> Caller:
        caller = self.call()
        caller.greeting = caller.do(*lines)
        self.assertIn("Welcome", caller.greeting)
        return caller

    def deity(self) -> Caller:
        return self.enter("Deity", DEITY)

    def found(self, name: str) -> Caller:
        return self.enter(name, CREATION, OWN + name, OWN + name)

    def log_in(self, name: str) -> Caller:
        return self.enter(name, OWN + name)

    def order(self, caller: Caller, *lines: str) -> None:
        for line in lines:
            self.assertRegex(caller.do(line), "^Orders? .* given", line)

    def decree(self, deity: Caller, *lines: str) -> None:
        for line in lines:
            self.assertRegex(deity.do(line), r"\A(Added.*\n|Turn \d+\n)?\Z", line)

    def replayed_hash(self, folder: str = "game") -> str:
        """That of the save, having checked that its history from turn 0 leads there."""
        self.clashlab("deity", folder, input=f"write {folder}-history.yaml\n")
        turn = self.clashlab("deity", folder, input="print world.turn\n").stdout.strip()
        saved: str = self.hash("--from", folder, "--turns", turn)
        self.assertEqual(self.hash(f"{folder}-history.yaml"), saved)
        return saved
