#!/bin/bash
# Plays an experiment as a Slurm job array. It was not run on a cluster: the tests only give it Slurm's variables.
#
#   job=$(sbatch --parsable array.sbatch sweep what-matters --seeds 20 --out parts)
#   sbatch --dependency=afterany:$job --wrap 'clashlab merge parts --out whole'
#
# If the time runs out, submit the same command again, or with --array=3,7 for just those elements: each
# shard goes on from its last run.
#SBATCH --job-name=clashlab
#SBATCH --array=1-16
#SBATCH --cpus-per-task=4
#SBATCH --mem-per-cpu=1200M
#SBATCH --time=00:30:00

exec clashlab "$@" --shard auto --jobs "${SLURM_CPUS_PER_TASK:-1}" --memory 1024
