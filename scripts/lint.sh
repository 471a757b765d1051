#!/usr/bin/env bash
# Run by `./dev lint`, which installs the tools and configures the build.
set -euo pipefail
cd "$(dirname "$0")/.."

# The frozen fixtures stay as they were released.
ours() { git ls-files -z -- "$@" ':!tests/compatibility/*/*'; }

ours '*.cpp' '*.hpp' '*.c' '*.h' ':!framework/kit/templates' | xargs -0 clang-format-16 --dry-run --Werror
ours dev .ci/run '*.sh' '*.sbatch' | xargs -0 shellcheck --external-sources
ours '*.py' | xargs -0 flake8 --max-line-length 120
build-conda/bin/ruff check --quiet
build-conda/bin/ruff format --check --quiet
build-conda/bin/mypy --no-error-summary
npm run --prefix framework/web --silent lint

# clang knows neither these flags of GCC's nor its precompiled headers.
mkdir -p build/lint
sed -E 's/ (-fvect-cost-model=|-fstack-reuse=|--param=|-fno-|-Werror|-Winvalid-pch -include )[^ ]*//g' \
  build/compile_commands.json >build/lint/compile_commands.json
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/lint/compile_commands.json | sort -u | grep -v cmake_pch | grep -E -- "${1:-.}" |
  xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-16 -p build/lint --config-file=.clang-tidy --quiet 2>&1 |
  sed '/^[0-9]* warnings\? generated\.$/d'
echo "The linters found nothing"
