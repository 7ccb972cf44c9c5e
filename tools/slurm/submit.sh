#!/usr/bin/env bash
# Submits an array of campaigns, and a job that merges them into DIR/merged. Prints that job's id.
# Slurm's own SBATCH_* variables choose the partition, account and time limit.
set -euo pipefail
if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 DIR SHARDS CORES_EACH [flags for crosscheck fuzz | stress PROGRAM REFERENCE GENERATOR... [flags] | suite FOLDER... [flags]]" >&2
  exit 2
fi
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
mkdir -p -- "$1"
dir=$(readlink -f -- "$1") shards=$2 cores=$3
shift 3

# In a checkout, or in an installed tree.
program=$here/../../build/bin/crosscheck
[[ -x $program ]] || program=$here/../../../bin/crosscheck
program=${CROSSCHECK:-$program}
if [[ ! -x $program ]]; then
  echo "$0: cannot find crosscheck: run ./run build, or set CROSSCHECK to the program" >&2
  exit 3
fi
program=$(readlink -f "$program")

array=$(sbatch --parsable --chdir "$dir" --output 'shard-%a.log' --array "0-$((shards - 1))" \
  --cpus-per-task "$cores" "$here/shard.sbatch" "$program" "$dir" "$@")
# afterany, since a shard with a finding exits 1.
sbatch --parsable --chdir "$dir" --output merge.log --dependency "afterany:${array%%;*}" \
  "$here/merge.sbatch" "$program" "$dir" "$shards"
