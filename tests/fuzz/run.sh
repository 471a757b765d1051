#!/usr/bin/env bash
# run.sh SECONDS, from `./dev fuzz`. Files put in build-fuzz/corpus/READER, such as real game files, are used too.
set -euo pipefail
cd "$(dirname "$0")/../.."

fuzz() {
  local corpus=build-fuzz/corpus/$1
  mkdir -p "$corpus"
  [ $# -lt 2 ] || cp "${@:2}" "$corpus"
  echo "Fuzzing $1"
  FUZZ_READER=$1 build-fuzz/bin/fuzz_readers "$corpus" -max_total_time="$seconds" -timeout=20 -verbosity=0 \
    -print_final_stats=1 -artifact_prefix="build-fuzz/$1-"
}

seconds=$1
samples=$(mktemp -d)
trap 'rm -r "$samples"' EXIT
build/bin/clashlab run basic --turns 0 --set world.width=12 --set world.height=10 --set start.civs=0 --out "$samples/out" >/dev/null
build/bin/clashlab export "$samples/out" square x y terrain river >"$samples/squares.csv"
printf 'name,treasury,tech.farming\nRome,5,1\n"New Carthage",7,2\n' >"$samples/civs.csv"
gzip -dc /usr/share/games/freeciv/scenarios/earth-small.sav.gz >"$samples/earth.sav"

fuzz scenario configs/scenarios/*.yaml
fuzz save
fuzz map configs/scenarios/maps/two-isles.txt "$samples/squares.csv" "$samples/earth.sav"
fuzz start "$samples/civs.csv"
fuzz civ2 plugins/civ2/common/rules.txt
fuzz caesar3
