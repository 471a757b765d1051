"""The Deity on whole games: the documented example, Empire's page, and random meddling."""

import csv
import random
import re

from program import SMALL, SOURCE
from toy import ToyTest

EMPIRE_GROUPS = {
    "weather": 4, "costs": 6, "scales": 10, "updates": 13, "fighting": 9, "sea": 15, "air": 8, "miscellaneous": 9,
    "production": 6, "mobilities": 26, "plague": 8, "naval": 104, "naval cost": 8, "naval size": 8, "naval lrange": 8,
    "naval shrange": 8, "naval capacity": 56, "naval speed": 8, "naval damage": 8,
}


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (SOURCE / "docs" / page).read_text(), re.S)[1]


class Manual(ToyTest):
    def test_the_scenario_and_the_model_work_as_printed(self):
        self.write("weariness.lua", example("lua.md", "lua"))
        result = self.json("run", self.write("rivals.yaml", example("scenarios.md", "yaml")), "--threads", 1)
        self.assertEqual(result["turn"], 300)
        self.assertIn("weariness", result["seconds"])
        self.assertTrue(0 < result["metrics"]["rome_share"] < 1)

    def test_the_sitting_works_as_printed(self):
        self.console(example("console.md", "text"), "clash", *SMALL, "--set", "start.civs=[{name: Rome}, {name: Gaul}]")
        self.assertEqual(self.hash("mine.yaml"), self.hash("--from", "mine.save", "--turns", 25))


class Empire(ToyTest):
    def test_each_group_is_walked(self):
        walks = "".join(f"print '@{group}'\nedit {group}\n" + "\n" * 110 for group in EMPIRE_GROUPS)
        parts = re.split(r"^@(.*)\n", self.console(walks, "empire").stdout, flags=re.M)
        self.assertEqual({group: text.count("]: \n") for group, text in zip(parts[1::2], parts[2::2])}, EMPIRE_GROUPS)

    def test_an_answer_takes_effect(self):
        done = self.console("edit naval damage\n\n-1\n7\n.\nexamine slot sea", "empire")
        self.assertRegex(done.stdout, r"damage.submarine +7 ")
        self.assertIn("-1", done.stderr)

    def test_examine_and_edit(self):
        sitting = """
            add fleet name=home civ=Avalon
            add ship type=destroyer civ=Avalon square=3,3 fleet=home efficiency=100 military=9
            add loan lender=Avalon borrower=Borduria amount=500 days=3
            edit country Avalon treasury=777 BTUs=12
            edit realm Avalon,0 right 5
            edit relation Avalon,Borduria allied true
            edit sector 4,4 designation=wilderness owner=Avalon iron=99
            edit ship 1 square=3,4 shells=6
            edit fleet home name away
            edit loan 1 rate 12
            edit world loColInc 2
            """
        sheets = {
            "country Avalon": ["treasury 777", "BTUs 12", "sectorCount 3", "right 5", "allied true", "fleets away"],
            "sector 4,4": ["owner Avalon", "iron 99"],
            "sector 3,4": ["shipCount 1"],
            "sector 3,3": ["shipCount 0"],
            "ship 1": ["square 3,4", "shells 6", "fleet away"],
            "fleet away": ["ships 1"],
            "loan 1": ["lender Avalon", "rate 12"],
            "world": ["loColInc 2", "width 32"],
        }
        self.console(sitting + "save a.save\nstep 2", "empire")
        for subject, parts in sheets.items():
            with self.subTest(subject):
                sheet, _, walk = self.console(f"examine {subject}\nedit {subject}", "a.save").stdout.partition("Return")
                self.assert_has(re.sub(" +", " ", sheet), *parts)
                self.assertRegex(walk, r"(?m)^\w+: .")


class Meddling(ToyTest):
    GAME = ("clash", "--set", "world.width=24", "--set", "world.height=16", "--set", "start.civs=3")
    BOUNDLESS = 1e6
    SEEDS = 4

    def survey(self):
        """For each table, its fields as (name, type, low, high), and the ids of its rows."""
        tables = re.findall(r"(?m)^  (\w+) +\d+ ", self.console("step 5\nsave a.save\nexamine", *self.GAME).stdout)
        tables = sorted({*tables, "event", "order"} - {"world"})
        sheets = self.console("\n".join(f"print '@'\nexamine {table}\ndump {table}" for table in tables), "a.save")
        found = {}
        for table, text in zip(tables, sheets.stdout.split("@\n")[1:]):
            sheet, _, rows = text.partition("\nid,")
            fields = re.findall(r"(?m)^  (\w+) +(\w+) +(?:(\S*?)\.\.(\S*) )?", sheet)
            found[table] = fields, [row["id"] for row in csv.DictReader(("id," + rows).splitlines())] or ["1"]
        return found

    def assignment(self, dice, tables, table):
        name, kind, low, high = dice.choice(tables[table][0])
        if kind in tables:
            return f"{name}={dice.choice(['none', *dice.choices(tables[kind][1], k=3)])}"
        if name == "kind":
            return "kind=" + dice.choice(["war", "peace", "famine", "plague", "revolt", "raise_rebels", "rebels_won"])
        low, high = float(low or -self.BOUNDLESS), float(high or self.BOUNDLESS)
        value = dice.choice([0, 1, low, high, dice.uniform(low, high)]) if kind != "flag" else dice.randrange(2)
        return f"{name}={int(value) if kind in ('whole', 'flag') else value}"

    def command(self, dice, tables):
        table = dice.choice([*tables, "civ", "province", "square", "event", "order"])
        row = dice.choice([*dice.choices(tables[table][1], k=9), "*"])
        one, two, three = (self.assignment(dice, tables, table) for _ in range(3))
        return dice.choice([f"edit {table} {row} {one}"] * 5 + [f"add {table} {one} {two} {three}"] * 2 +
                           [f"hold {table} {row} {one}", f"remove {table} {row}", "step", "step"])

    def test_random_edits_never_corrupt_the_world(self):
        tables = self.survey()
        sound = ("print math.abs(sum(civ.pop) - sum(where(province, function(p) return p.civ end).pop)) "
                 "<= 1e-9 * sum(square.pop)")
        for seed in range(self.SEEDS):
            with self.subTest(seed=seed):
                dice = random.Random(seed)
                commands = [self.command(dice, tables) for _ in range(120)]
                # Many are refused, which is status 2. A model that fails is 3, and a crash neither.
                done = self.console("\n".join([*commands, "step 3", "save b.save", "step 3", "save c.save", sound]),
                                    "a.save", status=2)
                self.assertLess(len(done.stderr.splitlines()), 70)
                self.assertTrue(done.stdout.endswith("true\n"), done.stderr)
                turns = ("--turns", 5 + commands.count("step") + 6, "--threads", 1)
                self.assertEqual(self.hash("--from", "b.save", *turns), self.hash("--from", "c.save", *turns))
                self.clashlab("why", "c.save", "civ", 1, "pop", "--threads", 1)
