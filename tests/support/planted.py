"""Games whose causes are known, each a few one-line models over fields of `world`."""

import re

from program import ProgramTest


class PlantedTest(ProgramTest):
    def plant(self, metric, turns=12, more="", **slots):
        """Each slot is the body of a step, in which w.NAME is a field. The first takes the parameter `dose`."""
        every_field = set(re.findall(r"\bw\.(\w+)", " ".join(slots.values())))
        for name, body in slots.items():
            written = set(re.findall(r"\bw\.(\w+) = ", body))
            setup = [f'setup.declares("world.{field}", {{}})' for field in sorted(every_field) if f"w.{field}" in body]
            setup += [f'setup.{"changes" if field in written else "reads"}("world.{field}")'
                      for field in sorted(set(re.findall(r"\bw\.(\w+)", body)))]
            for verb, binding in {"raise": "raises", "heard": "hears", "give": "gives", "ordered": "obeys"}.items():
                setup += [f"setup.{binding}({kind})" for kind in re.findall(verb + r'\(("\w+")', body)]
            self.write(f"{name}.lua", "\n".join([
                "return function(setup)", 'local dose = setup.param("dose", 0, {0, 9}, "How much")', *setup,
                "return {step = function() local w = world", body, "end}", "end"]))
        models = ", ".join(f"{name}: ./{name}.lua" for name in slots)
        self.source = next(iter(slots))
        return self.write("game.yaml", f"turns: {turns}\nworld: {{width: 2, height: 2}}\nmodels: {{{models}}}\n"
                                       f"metrics: {{score: '{metric}'}}\n{more}")
