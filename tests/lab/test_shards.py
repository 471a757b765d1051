"""Many machines: shards, launchers and merge."""

import os
import shutil
import subprocess

from program import PROGRAM, SOURCE
from toy import TOY, ToyTest

COMPARE = ("compare", "faulty.yaml", "--vary", "faulty.share=0,0.3", "--set", "record.world=[stock]", "--seeds", "7")
NOBODY = 65534


class ShardTest(ToyTest):
    def setUp(self):
        super().setUp()
        self.add_faulty_game()

    def assert_whole(self, *shards):
        self.assertEqual(self.clashlab("merge", *shards, "--out", "merged", "--overwrite").stdout,
                         self.clashlab(*COMPARE, "--out", "whole").stdout)
        for name in ("runs.csv", "world.csv", "report.html"):
            self.assertEqual(self.read("merged/" + name), self.read("whole/" + name))


class Merging(ShardTest):
    def shard(self, part, out, *more):
        self.clashlab(*COMPARE, "--shard", part, "--out", out, *more)

    def test_shards_join_to_the_whole_in_any_order(self):
        for part in "123":
            self.shard(part + "/3", part)
        self.assertEqual([len(self.table(part + "/runs.csv")) for part in "123"], [5, 5, 4])
        self.assert_whole("3", "1", "2")

    def test_a_shard_may_be_empty(self):
        for part in "123":
            self.clashlab("sweep", "toy.yaml", "--seeds", 2, "--shard", part + "/3", "--out", part)
        self.assertEqual(self.json("merge", "1", "2", "3", "--out", "merged"),
                         self.json("sweep", "toy.yaml", "--seeds", 2))

    def test_missing_duplicate_and_foreign_shards_are_named(self):
        self.shard("1/3", "a")
        self.shard("2/3", "b")
        shutil.copytree(self.folder / "b", self.folder / "copy")
        self.shard("3/4", "quarter")
        self.shard("3/3", "reseeded", "--seed", 50)
        self.write("toy.yaml", TOY.replace("turns: 1", "turns: 2"))
        self.shard("3/3", "longer")
        self.refused(("merge", "b", "--out", "m"), "missing shards 1/3, 3/3")
        self.refused(("merge", "a", "b", "copy", "--out", "m"), "b and copy are both shard 2/3")
        for foreign, cause in (("quarter", "one of 4 shards"), ("reseeded", "from 50 on"), ("longer", "its scenario")):
            self.refused(("merge", "a", "b", foreign, "--out", "m"), foreign + " is a foreign shard", cause)
        self.refused(("merge", "a", "nowhere", "--out", "m"), "nowhere is not a folder")
        self.refused(("merge", ".", "--out", "m"), "holds no results.db")
        self.assertFalse((self.folder / "m").exists())

    def test_a_shard_is_not_merged_over(self):
        self.shard("1/1", "a")
        self.refused(("merge", "a", "--out", "a", "--overwrite"), "is one of the shards")


class Slurm(ShardTest):
    def launch(self, out, **variables):
        self.clashlab(*COMPARE, "--shard", "auto", "--out", out, env={k: str(v) for k, v in variables.items()})

    def test_tasks_of_one_job(self):
        for task in range(2):
            self.launch("out", SLURM_PROCID=task, SLURM_NTASKS=2)
        self.assert_whole("out")

    def test_an_array_with_a_step(self):
        for element in (10, 15, 20):
            self.launch("out", SLURM_ARRAY_TASK_ID=element, SLURM_ARRAY_TASK_MIN=10, SLURM_ARRAY_TASK_STEP=5,
                        SLURM_ARRAY_TASK_COUNT=3, SLURM_PROCID=0)
        self.assert_whole("out")

    def test_tasks_within_an_array(self):
        for rank, size in (("SLURM_PROCID", "SLURM_NTASKS"), ("PMI_RANK", "PMI_SIZE")):
            for element, task in ((1, 0), (1, 1), (2, 0), (2, 1)):
                self.launch(rank, SLURM_ARRAY_TASK_ID=element, SLURM_ARRAY_TASK_MIN=1, SLURM_ARRAY_TASK_COUNT=2,
                            **{rank: task, size: 2})
            self.assert_whole(rank)

    def test_the_shipped_script(self):
        script = SOURCE / "configs/experiments/array.sbatch"
        for element in "12":
            subprocess.run(["bash", script, *COMPARE, "--out", "out"], cwd=self.folder, check=True, capture_output=True,
                           env={**os.environ, "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}",
                                "SLURM_ARRAY_TASK_ID": element, "SLURM_ARRAY_TASK_MIN": "1",
                                "SLURM_ARRAY_TASK_COUNT": "2"})
        self.assert_whole("out")


class OpenMpi(ShardTest):
    def isolated(self, *command, **variables):
        """Runs it as an unprivileged user, in a network that has only loopback."""
        if os.geteuid() == 0:
            enter = ["unshare", "--net"]
            leave = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
        else:
            enter = ["unshare", "--net", "--map-current-user", "--keep-caps"]
            leave = ["setpriv", "--inh-caps=-all", "--ambient-caps=-all"]
        environment = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin", "HOME": str(self.folder), **variables}
        return subprocess.run([*enter, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", *leave, *command],
                              cwd=self.folder, env=environment, capture_output=True, text=True, timeout=600)

    def test_ranks_share_the_runs_and_merge_reports_their_failures(self):
        if not all(map(shutil.which, ("mpirun", "unshare", "setpriv", "ip"))):
            self.skipTest("it needs mpirun, unshare, setpriv and ip")
        self.folder.chmod(0o777)
        probe = self.isolated("sh", "-c", "id -u && ip -o link show up")
        if probe.returncode != 0:
            self.excuse("no network namespace can be made here: " + probe.stderr.strip())
        self.assertRegex(probe.stdout, r"\A[1-9]\d*\n1: lo: .*\n\Z")
        shutil.copy(PROGRAM, self.folder)  # the build may lie where that user cannot read
        launch = ("mpirun", "-n", "3", "--oversubscribe", "--mca", "plm_rsh_agent", "false", "./clashlab", *COMPARE,
                  "--shard", "auto", "--out", "out")
        done = self.isolated(*launch, TRIAL_FAULT="crash")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("1 of 14 runs are missing", self.clashlab("merge", "out", "--out", "first", status=3).stdout)
        self.assertEqual(self.isolated(*launch).returncode, 0)
        self.assert_whole("out")
