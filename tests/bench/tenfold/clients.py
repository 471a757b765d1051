"""Stand-ins for the workbench's page, and for a person who dials in to Empire."""

import json
import re
import socket
import sys
from typing import Any
from urllib.parse import urlencode

import websocket

DEITY, CREATION, OWN = "olympus", "genesis", "secret"
PROMPT = re.compile(rb"(\] Command: |^Country: |assword: |again: |^deity \d+> )\Z", re.MULTILINE)


class Page:
    """Of the first game. Like the page, it fetches the charts' new points and a frame whenever the game has moved."""

    def __init__(self, address: str) -> None:
        self.line = websocket.create_connection(address.replace("http", "ws").replace("/?", "/socket?"),
                                                origin=address.partition("/?")[0], http_no_proxy=["127.0.0.1"])
        self.game: dict[str, Any] = {}
        self.serial = 0

    def hear(self) -> dict[str, Any]:
        said = json.loads(self.line.recv())
        if "error" in said or "incident" in said:
            sys.exit(f"the workbench said {said}")
        if "state" in said:
            self.game = said["state"]["branches"][0]
        return said

    def ask(self, op: str, **more: object) -> Any:
        self.line.send(urlencode({"id": 1, "op": op, "branch": 1, **more}))
        while "result" not in (said := self.hear()):
            pass
        return said["result"]

    def do(self, op: str, **more: object) -> None:
        """Waits until the game is at rest again."""
        self.ask(op, **more)
        while True:
            at_rest = self.game["hash"] != ""
            self.draw()
            if at_rest:
                return
            if self.game["hash"] == "":
                self.hear()

    def draw(self) -> None:
        more = True
        while more:
            records = self.ask("records", after=self.serial)
            self.serial = records["turns"][-1]["serial"] if records["turns"] else records["kept"]
            more = records["more"]
        self.look(self.game["turn"])

    def look(self, turn: int) -> None:
        self.ask("frame", turn=turn, field="square.pop", square=0)


class Caller:
    def __init__(self, address: str, name: str) -> None:
        """Any name but the Deity's founds a country."""
        self.line = socket.create_connection(("127.0.0.1", int(address.split()[1])), timeout=600)
        self.listen()
        for line in (name, DEITY) if name == "Deity" else (name, CREATION, OWN):
            self.do(line)
        if name != "Deity":
            self.do(OWN, "Welcome")

    def listen(self) -> str:
        said = b""
        while not PROMPT.search(said):
            said += self.line.recv(1 << 16) or sys.exit(f"the host hung up after {said!r}")
        return said.decode()

    def do(self, line: str, expected: str = "") -> None:
        self.line.sendall(line.encode() + b"\r\n")
        if expected not in (said := self.listen()):
            sys.exit(f"to '{line}' the host said {said}")
