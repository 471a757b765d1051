#!/usr/bin/env bash
# run.sh SECONDS [READER...], from `./dev fuzz`. Files put in build-fuzz/corpus/READER, such as real game files,
# are used too. An input that finds a fault is left in build-fuzz/faults/READER: give it to the fuzzer to repeat it.
set -euo pipefail
cd "$(dirname "$0")/../../build-fuzz"
# Noting where each block was allocated is slow; repeat a fault by hand to be told.
export ASAN_OPTIONS=malloc_context_size=0:quarantine_size_mb=32

fuzz() {
  mkdir -p "corpus/$2" "faults/$2"
  if bin/fuzzer "corpus/$2" -max_total_time="$1" -entropic=0 -timeout=60 -artifact_prefix="faults/$2/" 2>"$2.log"; then
    echo "$2: $(tail -n 1 "$2.log")"
  else
    echo "$2: a fault; see build-fuzz/$2.log"
    return 1
  fi
}
export -f fuzz

seconds=$1
shift
if [ $# -gt 0 ]; then printf '%s\n' "$@"; else bin/fuzzer; fi | xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$@"' fuzz "$seconds"
