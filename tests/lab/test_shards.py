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

    def submit(self, elements, *more, step=1, status=0):
        """As sbatch --array does. Returns the last complaint."""
        for element in elements:
            array = {"ID": element, "MIN": min(elements), "MAX": max(elements), "COUNT": len(elements), "STEP": step}
            variables = {"SLURM_ARRAY_TASK_" + name: str(value) for name, value in array.items()}
            done = self.clashlab(*COMPARE, "--shard", "auto", "--out", "out", *more, status=status,
                                 env={"SLURM_JOB_ID": "7", "SLURM_PROCID": "0", **variables})
        return done.stderr

    def test_an_uneven_array_is_refused_by_every_element(self):
        for step in (1, 2):
            self.assertIn("--array=1-3", self.submit([1, 3, 7], step=step, status=2))
        self.assertFalse((self.folder / "out").exists())

    def test_any_part_of_an_array_may_be_submitted_again(self):
        self.submit([1, 2, 3, 4, 5])
        for part in ([3], [1], [2, 3], [1, 2, 5]):
            for element in part:
                shutil.rmtree(self.folder / f"out/shard-{element}")
            self.submit(part)
            self.assert_whole("out")

    def test_what_is_no_part_of_the_array_is_refused(self):
        self.assertIn("submitted by itself", self.submit([3], status=2))
        self.submit([0, 2], step=2)
        for other in ([1], [4, 6], [0, 1, 2]):
            self.assertIn("begun with --array=0-2:2", self.submit(other, status=2))
        self.assertIn("old shards among the new", self.submit([2], "--overwrite", status=2))
        self.submit([0, 1, 2], "--overwrite")
        self.assert_whole("out")

    def test_a_script_with_many_tasks_needs_srun(self):
        job = {"SLURM_JOB_ID": "7", "SLURM_NTASKS": "4", "SLURM_PROCID": "0"}
        self.refused((*COMPARE, "--shard", "auto", "--out", "out"), "srun", env=job)
        for task in range(2):
            self.launch("out", **{**job, "SLURM_PROCID": task}, SLURM_STEP_ID=0, SLURM_STEP_NUM_TASKS=2)
        self.assert_whole("out")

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
