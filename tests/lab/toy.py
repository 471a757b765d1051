"""A game so small that thousands of runs are cheap, and whose answers are known."""

import shlex

from program import BUILD, ProgramTest

FAULTY = BUILD / "tests" / "lab" / "plugins" / "trial.faulty.so"

# Each turn the stock gains `lift` and a normal draw of deviation `spread`.
DRIFT = """
    return function(setup)
      local lift = setup.param("lift", 0, {-100, 100}, "Gain per turn")
      local spread = setup.param("spread", 1, {0, 100}, "Deviation of the luck")
      local extra = setup.param("extra", 0, {0, 100, whole = true}, "More gain")
      setup.declares("world.stock", {range = {-1e9, 1e9}, doc = "The stock"})
      return {step = function()
        local luck = math.sqrt(-2 * math.log(1 - random())) * math.cos(2 * math.pi * random())
        world.stock = world.stock + lift + extra + spread * luck
      end}
    end
"""

TOY = """
    name: Toy
    seed: 1
    turns: 1
    world: {width: 4, height: 4}
    models:
      drift: ./drift.lua
    metrics:
      stock: world.stock
"""


class ToyTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("drift.lua", DRIFT)
        self.write("toy.yaml", TOY)

    def add_faulty_game(self):
        """With faulty.share=0.3, it goes wrong on just one of the seeds 1 to 7."""
        self.write("trial.faulty.so", FAULTY.read_bytes())
        self.write("faulty.yaml", "extends: toy.yaml\nmodels: {faulty: ./trial.faulty.so}\n")

    def read(self, name):
        return (self.folder / name).read_text()

    def words(self, command):
        """The words after `clashlab` in a command that the program printed."""
        program, *words = shlex.split(command)
        self.assertEqual(program, "clashlab")
        return words
