"""Follows docs/tutorial.md, and tries the models of docs/plugins.md."""

import re

from outside import KitTest
from program import SOURCE


class Tutorial(KitTest):
    def test_the_models_of_the_page_on_plugins_are_sound(self):
        page = (SOURCE / "docs/plugins.md").read_text(encoding="utf-8")
        models = re.findall(r'^```cpp\n(.*?CLASH_MODEL\(\w+, "(.*?)".*?)^```$', page, re.M | re.S)
        self.assertEqual(len(models), 2)
        for source, name in models:
            library = self.compile(str(self.folder / self.write(name + ".cpp", source)), name + ".so")
            self.assert_verified(library, "--turns", 10)

    def test_from_idea_to_verdict_to_why(self):
        page = (SOURCE / "docs/tutorial.md").read_text(encoding="utf-8")
        said = self.follow(page.replace("--out cause", "--out cause --budget 96"))  # in full it takes minutes
        self.assertIn(re.search(r"^Blocking order:raise_rebels.*", page, re.M)[0], said)
        self.assertIn("civ.weariness of Babylon", said)
        calm, = self.json("merge", "calm", "--out", "read-calm")["effects"]
        self.assertEqual(calm["verdict"], "lower")
        self.assertIn(f"to {calm['difference']:.3f}, a share", page)
        self.assertEqual(said.count("ok   keeps no hidden state"), 2)
        effects = {each["metric"]: each for each in self.json("merge", "verdict", "--out", "read")["effects"]}
        verdicts = {name: "undecided" if each["p"] >= 0.05 else "higher" if each["difference"] > 0 else "lower"
                    for name, each in effects.items()}
        told = dict(re.findall(r"^\| `(\w+)` \| (\w+) \|", page, re.M))
        self.assertEqual(len(told), 3)
        self.assertEqual({name: verdicts[name] for name in told}, told)
        lua, cpp = ([(run["seed"], run["hash"]) for run in self.table(name + "/runs.csv")]
                    for name in ("verdict", "verdict-cpp"))
        self.assertEqual(lua, cpp)
        self.assertGreater(len(set(cpp)), len(cpp) / 2)
