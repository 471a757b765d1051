"""Bad flags and bad experiment files name the place and the cause, before anything is written."""

from toy import ToyTest

BAD_FLAGS = {
    "compare toy.yaml": ["compare needs --vary"],
    "compare toy.yaml --vary drift.lift=1": ["two values or more"],
    "compare toy.yaml --vary drift.lift": ["--vary drift.lift:", "KEY=A,B"],
    "compare toy.yaml --vary drift.lift=": ["needs some values"],
    "compare toy.yaml --vary drift.lift=1,,2": ["is empty"],
    "compare toy.yaml --vary drift.lift=0..1": ["a range is for sweep"],
    "compare toy.yaml --vary drift.lfit=0,1": ["--vary drift.lfit=0,1:", "did you mean 'lift'"],
    "compare toy.yaml --vary drfit.lift=0,1": ["did you mean 'drift'"],
    "compare toy.yaml --vary drift.lift=0,500": ["--vary drift.lift=0,500:", "100"],
    "compare toy.yaml --vary drift=none,no.such": ["--vary drift=none,no.such:", "no model 'no.such'"],
    "compare toy.yaml --vary drift.lift=0,1 --vary drift.lift=2,3": ["varied twice"],
    "compare toy.yaml --vary seed=1,2": ["--seeds"],
    "compare toy.yaml --vary metrics.stock=1,2": ["the same things"],
    "compare toy.yaml --vary drift.lift=0,1 --seeds 1": ["2 seeds or more"],
    "compare toy.yaml --vary drift.lift=0,1 --set metrics.stock=none": ["no metrics"],
    "compare toy.yaml --vary drift.lift=0,1 --set metrics.bad=world.stok": ["stok", "stock"],
    "compare --vary drift.lift=0,1": ["needs a SCENARIO"],
    "run --try stop basic": ["needs a SCENARIO", "put it before --try"],
    "compare toy.yaml --vary drift.lift=0,1 --at 1,5": ["--at 5 is past the last turn, 1", "--turns"],
    "compare toy.yaml --vary drift.lift=0,1 --at soon": ["--at soon:", "number"],
    "compare toy.yaml --vary drift.lift=0,1 --by drift.lift=2,3": ["varied already"],
    "compare toy.yaml --vary drift.lift=0,1 --by drift.extra=0..3": ["list of values"],
    "compare toy.yaml --vary drift.lift=0,1 --by drift.extr=0,3": ["--by drift.extr=0,3:", "did you mean 'extra'"],
    "compare toy.yaml --vary drift.lift=0,1 --metric stok": ["--metric:", "did you mean 'stock'"],
    "compare toy.yaml --vary drift.lift=0,1 --seeds auto": ["needs --metric"],
    "compare toy.yaml --vary drift.lift=0,1 --seeds auto --metric stock --margin 0,5": ["--margin:", "0,5"],
    "compare toy.yaml --vary drift.lift=0,1 --seeds auto --metric stock --shard 1/2": ["cannot be sharded"],
    "compare toy.yaml --vary drift.lift=0,1 --margin 5%": ["is for --seeds auto"],
    "compare toy.yaml --vary drift.lift=0,1 --rewind 0": ["needs --from"],
    "sweep toy.yaml --seeds auto": ["auto is for compare"],
    "compare nowhere.yaml --vary drift.lift=0,1": ["nowhere.yaml", "no such file"],
    "sweep toy.yaml --vary drift.lift=0..1": ["needs --samples"],
    "sweep toy.yaml --vary drift.lift=1..0 --samples 4": ["upward"],
    "sweep toy.yaml --vary drift.lift=0..x --samples 4": ["--vary drift.lift=0..x:", "the end of the range"],
    "sweep toy.yaml --vary drift.extra=0.2..0.8 --samples 4": ["extra", "whole"],
    "sweep toy.yaml --vary drift.lift=1,1": ["twice"],
    "sweep toy.yaml --samples 4": ["something to --vary"],
    "sweep toy.yaml --vary drift.lift=0..1 --vary drift.spread=0..1 --samples 250001": ["1000004 arms", "limit"],
    "sweep toy.yaml --vary drift.lift=0,1,2,3,4,5 --seeds 10000000": ["6 arms on 10000000 seeds", "limit"],
    "sweep toy.yaml --seed 9007199254740991 --seeds 2": ["would pass the largest"],
    "sweep toy.yaml --seeds 0": ["--seeds"],
    "sweep toy.yaml --jobs many": ["--jobs", "many"],
    "sweep toy.yaml --timeout -1": ["--timeout"],
    "sweep toy.yaml --shard 0/2": ["count from 1"],
    "sweep toy.yaml --shard 3/2": ["no shard 3/2"],
    "sweep toy.yaml --shard half": ["K/N or auto"],
    "sweep toy.yaml --shard auto": ["mpirun or Slurm"],
    "sweep toy.yaml --from nowhere.save": ["nowhere.save"],
    "sweep past/final.save": ["is a save", "--from"],
    "sweep toy.yaml --from past": ["at turn 1 already", "--turns"],
    "tune toy.yaml --vary drift.lift=0..1": ["--target"],
    "tune toy.yaml --vary drift.lift=0,1 --target stock=1": ["LO..HI"],
    "tune toy.yaml --vary drift.lift=0..1 --target stok=1": ["--target stok=1:", "did you mean 'stock'"],
    "tune toy.yaml --vary drift.lift=0..1 --target stock=high": ["--target stock=high:", "number"],
}

# Each is the third line of a comparison.
BAD_LINES = {
    "sedes: 3": "did you mean 'seeds'",
    "seeds: many": "many",
    "command: sweep": "is for `clashlab sweep`",
    "set: {drift.spred: 1}": "did you mean 'spread'",
    "set: [drift.lift]": "map",
    "turns: -1": "turns",
    "target: {stock: 1}": "is for tune",
    "samples: 8": "is for sweep",
    "from: nowhere.save": "nowhere.save",
}


class BadInput(ToyTest):
    def test_flags(self):
        self.clashlab("run", "toy.yaml", "--out", "past")
        for command, parts in BAD_FLAGS.items():
            with self.subTest(command):
                self.refused((*command.split(), "--out", "out"), *parts)
                self.assertFalse((self.folder / "out").exists())
        self.refused(("sweep", "toy.yaml", "--shard", "1/2"), "--shard needs --out")
        self.refused(("sweep", "toy.yaml", "--shard", "auto", "--out", "out"), "not PMI_SIZE", env={"PMI_RANK": "0"})
        self.refused(("sweep", "toy.yaml", "--out", "past"), "past already holds", "--overwrite")

    def test_files(self):
        for line, cause in BAD_LINES.items():
            with self.subTest(line):
                self.write("bad.yaml", f"scenario: toy.yaml\nvary: {{drift.lift: [0, 1]}}\n{line}\n")
                self.assertRegex(self.refused(("compare", "bad.yaml"), cause), r"\Abad.yaml:3: ")
        self.write("bad.yaml", "scenario: toy.yaml\nvary:\n  drift.lift:\n    - 0\n    - 500\n")
        self.refused(("compare", "bad.yaml"), "bad.yaml:5: ", "lift")
        self.write("bad.yaml", "vary: {drift.lift: [0, 1]}\n")
        self.refused(("compare", "bad.yaml"), "bad.yaml:1: ", "needs `scenario:`")

    def test_a_file_says_what_flags_say_and_flags_override_it(self):
        self.write("study.yaml", b"\xef\xbb\xbfscenario: toy.yaml\r\nset: {drift.lift: 2}\r\nturns: 2\r\nseed: 5\r\n"
                   b"vary:\r\n  drift.spread: 1, 2\r\nseeds: 3\r\n")
        flags = ("compare", "toy.yaml", "--set", "drift.lift=2", "--turns", 2, "--seed", 5)
        self.assertEqual(self.json("compare", "study.yaml")["effects"],
                         self.json(*flags, "--vary", "drift.spread=1,2", "--seeds", 3)["effects"])
        other = ("--vary", "drift.spread=3,4", "--seeds", 4)
        self.assertEqual(self.json("compare", "study.yaml", *other)["effects"], self.json(*flags, *other)["effects"])
