"""Two people and the Deity play a whole game, and the host is killed under them."""

import random
import resource
import time

from dial import CREATION, OWN, Caller, HostTest

ARM = "shells=40 guns=2 military=127 production=127"
STORY = [
    ("Narnia", "move civ 0,0 30 n"), ("Narnia", "designate 0,-1 m"), ("Narnia", "move mil 0,0 1 w"),
    ("Deity", f"edit sector 3,2 {ARM}"), ("Deity", "edit sector 8,2 shells=2 guns=1 military=10 production=30"),
    ("Narnia", "move civ 1,0 32 -1,-1"), ("Narnia", "cancel 3"), ("Narnia", "build 1,0 destroyer"),
    ("Oz", "build -1,0 pt"), ("Oz", "lend Narnia 500 10 20"), ("Deity", "step"),
    ("Narnia", "accept 1"), ("Narnia", "telegram Oz Thank you; (os.exit()) \"sir\" # 3,2"),
    ("Narnia", "propaganda Rejoice"), ("Narnia", "load 1 mil"), ("Narnia", "load 1 shells"), ("Narnia", "load 1 guns"),
    ("Oz", "load 2 shells"), ("Oz", "load 2 guns"), ("Deity", "step 5"),
    ("Narnia", "war Oz it's \"ours\" \\ (1+1) # at 3,2"), ("Narnia", "radar 1"), ("Oz", "navigate 2 w"),
    ("Deity", "step"), ("Narnia", "navigate 1 3,0"), ("Narnia", "radar 1"), ("Deity", "step"),
    ("Narnia", "navigate 1 5,0"), ("Narnia", "radar 1"), ("Deity", "step"),
    *[("Narnia", "fire 1 2")] * 8, ("Narnia", "assault 1 6,0 70"), ("Deity", "step"),
    ("Narnia", "attack 7,0"), ("Narnia", "repay 1 100"), ("Deity", "step"),
]
STATE = ("print world.turn", "dump order", "dump civ name BTUs treasury", "examine sector 3,2 shells",
         "examine sector 8,2 shells", "newspaper 100")


class Story(HostTest):
    def begin(self, folder: str) -> None:
        self.game = folder
        self.host_strait(folder=self.game)
        self.callers = {"Narnia": self.found("Narnia"), "Oz": self.found("Oz"), "Deity": self.deity()}

    def restart(self) -> None:
        self.host_strait(folder=self.game)
        self.callers = {"Deity": self.deity()}

    def caller(self, name: str) -> Caller:
        if name not in self.callers:
            self.callers[name] = self.log_in(name)
        return self.callers[name]

    def state(self) -> str:
        return self.callers["Deity"].do(*STATE)

    def test_it_survives_kills_and_replays_to_the_same_hash(self) -> None:
        chance = random.Random(22)
        kills = {STORY.index(("Deity", "step")), STORY.index(("Narnia", "propaganda Rejoice")),
                 *chance.sample(range(len(STORY)), 8)}
        self.begin("calm")
        before, after = {}, {}
        for place, (name, line) in enumerate(STORY):
            before[place] = self.state() if place in kills else ""
            self.assertRegex(self.caller(name).do(line), r"\A(Order|Turn|Cancelled|Sent|It is in|\Z)", line)
            after[place] = self.state() if place in kills else ""
        letters = {name: self.caller(name).do("read") for name in ("Narnia", "Oz")}
        for told in ("Turn 1: 4 sectors (+2)", "Oz offers loan 1: $500", "Oz lends Narnia $500",
                     "Seen: Oz's ptBoat 2 at 5,0", "Oz's ptBoat 2 is sunk by gunfire", "takes Oz's harbor at 6,0",
                     "Oz has lost its last sector to Narnia"):
            self.assertIn(told, letters["Narnia"])
        for told in ("Telegram from Narnia, turn 1:\n  | Thank you; (os.exit()) \"sir\" # 3,2\n",
                     "declares war on Oz: it's \"ours\" \\ (1+1) # at 3,2", "takes Oz's harbor at -1,0"):
            self.assertIn(told, letters["Oz"])
        paper = self.caller("Oz").do("newspaper 20")
        for told in ("BETWEEN Narnia AND Oz", "Narnia took a sector from Oz, 2 times", "sent a telegram to Oz",
                     "From Narnia:\n  | Rejoice"):
            self.assertIn(told, paper)
        self.close()

        self.begin("stormy")
        for place, (name, line) in enumerate(STORY):
            caller = self.caller(name)
            if place not in kills:
                caller.do(line)
                continue
            caller.send(line)
            time.sleep(chance.choice([0, 0.001, 0.004, 0.02, 0.1]))
            self.kill()
            acknowledged = caller.listen() or caller.prompt
            self.restart()
            if not acknowledged and self.state() == before[place]:
                self.caller(name).do(line)
            self.assertEqual(self.state(), after[place], line)
        self.assertEqual({name: self.caller(name).do("read") for name in letters}, letters)
        self.close()
        self.assertEqual(self.replayed_hash("stormy"), self.replayed_hash("calm"))

        self.assertIn("finance", self.clashlab("why", "stormy", "civ", "Narnia", "treasury", "--turn", 2).stdout)
        verdict = self.json("compare", "--from", "stormy", "--rewind", 6, "--turns", 12, "--seeds", 2,
                            "--try", "edit civ Narnia treasury 9000")
        self.assertGreater(next(each for each in verdict["effects"] if each["metric"] == "money")["difference"], 3000)
        self.clashlab("run", "stormy-history.yaml", "--out", "result")
        self.assertIn("Narnia", (self.folder / "result/report.html").read_text())
        for path in [self.folder / "log", *(self.folder / "stormy").rglob("*.*"), self.folder / "stormy-history.yaml"]:
            for secret in (CREATION, OWN):
                self.assertNotIn(secret.encode(), path.read_bytes(), path)
        self.assertIn(b"$argon2id$", (self.folder / "stormy/host/records.db").read_bytes())

    def test_a_full_disk_refuses_changes_and_loses_nothing(self) -> None:
        self.begin("game")
        narnia, deity = self.callers["Narnia"], self.callers["Deity"]
        self.order(narnia, "move civ 0,0 30 n")
        state = self.state()
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        for line in ("move civ 0,0 10 w", "cancel 1", "telegram Oz Hello", "propaganda Hello"):
            self.assertEqual(narnia.do(line), "The host could not record that, so it is not done; try again later, "
                                              "or tell the Deity.\n")
        for line in ("step", "edit civ Oz treasury 1"):
            self.assertRegex(deity.do(line), "game/host")
        self.assertEqual(self.state(), state)
        self.assertIn("0,0", self.log_in("Oz").do("census"))
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        self.order(narnia, "move civ 0,0 5 w")
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        deity.do("step")
        self.kill()
        self.restart()
        self.assertEqual(self.caller("Narnia").do("orders"),
                         "1  move civilians 0,0 30 0,-1\n2  move civilians 0,0 5 -1,0\n")
        self.decree(self.callers["Deity"], "step")
        self.assertIn("4 sectors (+2)", self.caller("Narnia").do("read"))
        self.replayed_hash()
