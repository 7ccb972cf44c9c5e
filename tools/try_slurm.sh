#!/usr/bin/env bash
# Runs two shards, one with a mutant, on a one-node Slurm on loopback, and checks the merged report.
# It needs root, a build, and the packages slurm-wlm and munge. It is not among the default tests.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
chmod 755 "$work"
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null; wait; rm -rf "$work"' EXIT

node=$(hostname -s)
mkdir "$work/state" "$work/spool"
export SLURM_CONF=$work/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=trial
SlurmctldHost=$node(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$work/munge.socket
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
MpiDefault=none
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
NodeName=$node NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=trial Nodes=$node Default=YES State=UP
END

mungekey --create --keyfile "$work/munge.key"
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
  --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" >"$work/munge.log" 2>&1 &
daemons+=($!)
sleep 1
for daemon in slurmctld slurmd; do
  "$daemon" -D >"$work/$daemon.log" 2>&1 &
  daemons+=($!)
done
for _ in {1..30}; do
  [[ $(sinfo --noheader --format %t 2>/dev/null) == idle ]] && break
  sleep 1
done

CROSSCHECK_MUTANT_1=head-on-at-origin "$root/tools/slurm/submit.sh" "$work/night" 2 1 snake --time 10s
for _ in {1..180}; do
  [[ -z $(squeue --noheader) ]] && break
  sleep 1
done
cat "$work/night/merge.log"

python3 - "$work/night" <<'END'
import json, sys
clean, planted, merged = (json.load(open(f"{sys.argv[1]}/{name}/report.json"))
                          for name in ("shard-0", "shard-1", "merged"))
assert clean["executions"] > 0 and not clean["findings"]
assert merged["executions"] == clean["executions"] + planted["executions"]
assert [finding["solver"] for finding in merged["findings"]] == ["head-on-at-origin"]
print("two shards merged into one report, which shows the finding")
END
