"""Many callers at once."""

import csv
import io
import re
import time
from concurrent.futures import ThreadPoolExecutor

from dial import HostTest

PLAYERS, ORDERS = 32, 40


class Crowd(HostTest):
    def test_32_play_while_turns_pass_and_no_order_is_lost_or_doubled(self) -> None:
        self.host("--set", f"creation.countries={PLAYERS}", "--set", "world.width=64", "--set", "world.height=64",
                  "--set", "creation.minDist=4", "--set", "creation.minReachable=0", "--every", "1s")

        def play(number: int) -> list[tuple[str, int, int]]:
            """Each order is a loan of a size of its own, and so leaves a row that says when it was obeyed."""
            name = f"Land{number}"
            caller = self.found(name)
            given = []
            while "Land0" not in caller.do("power") or "Land1 " not in caller.do("power"):
                time.sleep(0.2)
            for size in range(1, ORDERS + 1):
                said = caller.do(f"lend {'Land1' if number == 0 else 'Land0'} {size} 100")
                given.append((name, size, int(re.findall(r"given for turn (\d+)", said)[0])))
                time.sleep(0.06)
            return given

        with ThreadPoolExecutor(PLAYERS) as pool:
            given = [order for orders in pool.map(play, range(PLAYERS)) for order in orders]
        deity = self.deity()
        deity.do("schedule off", "step")
        names = {row["id"]: row["name"] for row in csv.DictReader(io.StringIO(deity.do("dump civ name")))}
        loans = csv.DictReader(io.StringIO(deity.do("dump loan lender amount lastPaid")))
        self.assertEqual(len(given), PLAYERS * ORDERS)
        self.assertGreater(len({turn for _, _, turn in given}), 1)
        self.assertCountEqual([(names[row["lender"]], int(row["amount"]), int(row["lastPaid"]) // 24) for row in loans],
                              given)
        self.kill()
        self.replayed_hash()

    def test_silent_and_deaf_callers_hold_up_nobody(self) -> None:
        self.host_strait()
        deaf = self.found("Oz")
        deaf.line.setblocking(False)
        deaf.line.send(b"weather *\r\n" * 5000)
        silent = [self.call() for _ in range(130)]
        self.assertIn("needed for another caller", silent[0].listen())
        self.order(self.found("Narnia"), "move civ 0,0 30 n")
        self.decree(self.deity(), "step")

    def test_lines_past_the_rate_wait_their_turn(self) -> None:
        self.host_strait()
        caller = self.found("Oz")
        begun = time.monotonic()
        caller.send("time\r\n" * 130 + "quit")
        said = ""
        while caller.prompt:
            said += caller.listen()
        self.assertEqual(said.count("It is turn 0"), 130)
        self.assertGreater(time.monotonic() - begun, 1)
