#!/usr/bin/env bash
#SBATCH --job-name=crosscheck-shard
#SBATCH --signal=B:TERM@60
# One array task: a campaign with a seed and a folder of its own. submit.sh gives the arguments:
# the program, the folder, and flags for `fuzz`, or `stress` or `suite` and its arguments.
# CROSSCHECK_MUTANT_<task> plants a fault in a task.
set -euo pipefail
program=$1 dir=$2
shift 2
task=$SLURM_ARRAY_TASK_ID
mutant=CROSSCHECK_MUTANT_$task
command=fuzz
if [[ ${1:-} == suite ]]; then
  cd "${SLURM_SUBMIT_DIR:-.}"
  # With no seed of its own, so that a second array goes on where the first stopped.
  exec "$program" "$@" --dir "$dir/shard-$task" --shard "$task/$SLURM_ARRAY_TASK_COUNT" --jobs "${SLURM_CPUS_PER_TASK:-1}"
fi
if [[ ${1:-} == stress ]]; then
  command=stress
  shift
  # Its files were named from there.
  cd "${SLURM_SUBMIT_DIR:-.}"
fi
exec "$program" "$command" --dir "$dir/shard-$task" --seed "$((SLURM_ARRAY_JOB_ID * 100000 + task))" \
  --jobs "${SLURM_CPUS_PER_TASK:-1}" ${!mutant:+--mutant "${!mutant}"} "$@"
