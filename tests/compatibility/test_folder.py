"""A folder that was added to plugins/ in 1.0.0 still builds, and plays."""

from program import BUILD, ProgramTest

DOUBLING = BUILD / "tests" / "compatibility" / "folder" / "plugins" / "folder.doubling.so"


class Folder(ProgramTest):
    def test_its_model_plays(self):
        before, after = (self.json("run", "basic", "--set", f"population={DOUBLING}", "--set", "military=none",
                                   "--turns", turns)["metrics"]["population"] for turns in (0, 3))
        self.assertGreater(before, 0)
        self.assertAlmostEqual(after / before, 8)
