#!/usr/bin/env bash
#SBATCH --job-name=crosscheck-merge
# Merges the shards that ran. One that left no campaign makes the job fail, after the report.
set -euo pipefail
program=$1 dir=$2 shards=$3
campaigns=() code=0
for ((task = 0; task < shards; task++)); do
  if [[ -f $dir/shard-$task/campaign.json || -d $dir/shard-$task/suite ]]; then
    campaigns+=("$dir/shard-$task")
  else
    echo "shard $task left no campaign" >&2
    code=3
  fi
done
"$program" report "${campaigns[@]}" --dir "$dir/merged"
exit "$code"
