"""What a country cannot see makes no difference to what it is told."""

import random

from dial import HostTest

SHARED = ["edit civ Narnia BTUs 999", "edit sector 2,2 military=100 shells=50 guns=10 planes=5",
          "edit sector 3,1 owner=Narnia designation=fortress efficiency=100 civilians=9 military=9 guns=2 shells=9",
          "edit sector 1,1 owner=Borduria civilians=20 efficiency=100",
          "add ship civ=Narnia type=destroyer square=4,2 efficiency=100 mobility=9 military=20",
          "add ship civ=Borduria type=submarine square=4,2 efficiency=100 guns=1 shells=27"]
# The two agree in the totals that `power` tells everybody.
SECRETS = [
    ["edit sector 16,3 owner=Borduria designation=bank civilians=1 bars=40", "edit sector 1,1 designation=fortress",
     "add ship civ=Borduria type=battleship square=14,0", "edit sector 2,1 iron=0 gold=0",
     "edit civ Borduria technology=0 BTUs=90", "add loan lender=Borduria amount=7"],
    ["edit sector 12,0 designation=harbor owner=Borduria civilians=1 checkPoint=5",
     "edit sector 15,3..17,4 designation=sea", "edit sector 1,1 designation=warehouse shells=100 guns=30",
     "add ship civ=Borduria type=freighter square=19,1", "edit sector 2,1 iron=99 gold=99",
     "edit civ Borduria technology=500 BTUs=7", "edit sector 6,4 shells=100", "edit sector 8,2 designation=laboratory",
     "edit sector 2,2 plagueStage=incubating", "add order kind=designate civ=Borduria square=9,2 designation=bank"],
]
LOOKS = ["map", "map *", "weather *", "census *", "route", "ships", "ships 2", "ships 3", "sightings", "ledger",
         "trade", "power", "countries", "nation", "orders", "newspaper", "read"]
FAR = ["14,1", "10,-2", "13,2", "6,0", "7,0", "4,2"]
PROBES = [*(pattern.format(place) for place in FAR for pattern in (
    "census {}", "move civ 0,0 1 {}", "navigate 1 {} 5", "attack {}", "fire 1,-1 {}", "fire 1 {}", "spy {}",
    "assault 1 {}", "bomb 0,0 {} 1", "defend 0,0 {}", "deliver ore 0,0 {}", "designate {} m", "grant {} Borduria")),
    *(pattern.format(number) for number in (2, 3, 4) for pattern in (
        "fire 1 {}", "board 1 {}", "buy {}", "load {} mil", "accept {}", "drop 1 {}")),
    "accept 1", "move civ 0,0 1 -1,-1", "defend 0,0 -1,-1", "radar -1,-1"]

# The neighbour at -1,-1 differs in owner, use, code and worth; ship 2, which was seen, in its escort and load.
BORDER = ["add civ name=Cimmeria", "edit sector 16,3 owner=Cimmeria civilians=1",
          "add loan lender=Narnia borrower=Borduria state=outstanding amount=1 days=1", "step",
          "edit sector 2,2 mobility 0", "add fleet civ=Borduria name=guard", "edit ship 2 type=freighter fleet=guard",
          "edit ship 1 mobility 0", "add contact ship=2 viewer=Narnia sector=4,2 flag=Borduria seen=1"]
NEIGHBOURS = [
    ["edit sector 1,1 designation=sanctuary", "add ship civ=Borduria type=battleship square=4,2 fleet=guard"],
    ["edit sector 1,1 owner=Cimmeria designation=harbor checkPoint=5 bars=99", "edit sector 16,3 owner=Borduria",
     "add ship civ=Borduria type=carrier square=4,2 fleet=guard", "edit ship 2 guns 127"],
]
PRYING = ["grant 0,0 Borduria", "grant 0,0 Cimmeria", "collect 1 -1,-1", "attack -1,-1", "fire 0,0 -1,-1",
          "assault 1 -1,-1", "move civ 0,0 1 -1,-1 5", "navigate 1 -1,-1 5", "board 1 2", "tend 1 2 guns",
          "bomb 0,0 -1,-1 1"]


class Fog(HostTest):
    def transcript(self, folder: str, secrets: list[str], probes: list[str]) -> str:
        self.host_strait(folder=folder)
        player, deity = self.found("Narnia"), self.deity()
        self.decree(deity, *SHARED, *secrets)
        player.do(*LOOKS, *probes, "orders")
        self.decree(deity, "add order kind=torpedo civ=Borduria ship=2 target=1", "step")
        player.do(*LOOKS)
        self.kill()
        return player.heard.decode()

    def test_two_worlds_that_differ_out_of_sight_give_one_transcript(self) -> None:
        first, second = (self.transcript(f"game{n}", secrets, PROBES) for n, secrets in enumerate(SECRETS))
        self.maxDiff = None
        self.assertEqual(first, second)
        self.assertGreater(first.count("is refused"), 40)
        self.assertIn("But as things stand it will be refused", first)
        self.assertNotIn("could not be tried", self.log())
        self.assertIn("a submarine fires a torpedo at Narnia's destroyer 1", first)

    def test_no_refusal_tells_of_a_neighbour(self) -> None:
        first, second = (self.transcript(f"game{n}", [*BORDER, *secrets], PRYING).split("Command: ")
                         for n, secrets in enumerate(NEIGHBOURS))
        # Which country has the people is in `power` for all to see.
        first, second = ([each for each in said if "people" not in each] for said in (first, second))
        self.maxDiff = None
        self.assertEqual(first, second)
        self.assertEqual("".join(first).count("No lookout or spy of yours saw"), 3)
        self.assertEqual("".join(first).count("no reason is given"), len(PRYING) - 3)

    def test_a_sector_can_be_granted_to_a_neighbour_who_was_seen(self) -> None:
        self.host_strait()
        player, deity = self.found("Narnia"), self.deity()
        self.decree(deity, *SHARED)
        self.order(player, "lookout 0,0")
        self.decree(deity, "step")
        self.assertNotIn("refused", player.do("grant 0,0 Borduria"))
        self.decree(deity, "step")
        self.assertIn("is granted to Borduria", player.do("read"))

    def test_a_lookout_tells_them_apart(self) -> None:
        first, second = (self.transcript(f"game{n}", secrets, ["lookout 0,0"]) for n, secrets in enumerate(SECRETS))
        self.assertIn("Seen: Borduria's fortress at -1,-1: about 100% efficient", first)
        self.assertIn("Seen: Borduria's warehouse at -1,-1", second)

    def test_the_newspaper_hears_nothing_of_empty_land(self) -> None:
        self.host_strait()
        player, deity = self.found("Narnia"), self.deity()
        self.decree(deity, "edit sector 9,2 military 9", "add order kind=attack civ=Borduria to=9,3", "step")
        self.assertIn("Borduria", deity.do("examine sector 9,3 owner"))
        self.assertNotIn("Borduria", player.do("newspaper", "read"))

    def test_no_jumble_of_words_reaches_the_console_or_spoils_the_history(self) -> None:
        self.host_strait()
        player, deity = self.found("Narnia"), self.deity()
        self.decree(deity, *SHARED)
        verbs = [word for word in player.do("help").split("\nhelp C")[0].split() if word.islower()]
        verbs = sorted(set(verbs) - {"quit", "wait", "password", "telegram", "propaganda", "help"})
        words = ["0,0", "1,0", "1,-1", "1", "1", "20", "civ", "all", "*", "#", "m", "n", "Bor", "?des=c", "-9:9,0:1",
                 "-1", "1e9", "(error('lua'))", "\"", "''", "none", ",", "?", "a=b", "\\", "é", "0,0,0", "9999,1"]
        chance = random.Random(5)
        for verb in verbs * 3:
            said = player.do(" ".join([verb, *chance.choices(words, k=chance.randrange(4))]))
            self.assertTrue(player.prompt)
            self.assertNotIn("could not record", said)
        for line in ("print 1", "edit civ 1 treasury 9", "examine civ 2", "save x", "step", "use land none", "who"):
            self.assertIn("There is no command", player.do(line))
        self.decree(deity, "step")
        self.replayed_hash()
