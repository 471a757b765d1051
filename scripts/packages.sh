# shellcheck shell=bash disable=SC2034
# What each job needs, as DEBIAN-PACKAGE=SIGN. On other systems the sign tells whether it is there:
# a command, a header in <>, a library of pkg-config after +, a path, or nothing if it is optional.

build_packages=(
  'g++=c++' cmake=cmake ninja-build=ninja ccache= pkgconf=pkg-config
  'libboost-dev=<boost/version.hpp>' libeigen3-dev=+eigen3 libyaml-cpp-dev=+yaml-cpp 'libcli11-dev=<CLI/Version.hpp>'
  libfmt-dev=+fmt 'nlohmann-json3-dev=<nlohmann/json_fwd.hpp>' libtbb-dev=+tbb 'librandom123-dev=<Random123/philox.h>'
  libxxhash-dev=+libxxhash libsleef-dev=+sleef libsqlite3-dev=+sqlite3 libzstd-dev=+libzstd liblua5.4-dev=+lua5.4-c++
  libedit-dev=+libedit libnlopt-dev=+nlopt zlib1g-dev=+zlib libpng-dev=+libpng libdynamite-dev=+libdynamite
  libpugixml-dev=+pugixml libelf-dev=+libelf libfreetype-dev=+freetype2 'libcsv-dev=<csv.h>' liblzma-dev=+liblzma
  'libbz2-dev=<bzlib.h>' libsodium-dev=+libsodium fonts-dejavu-core=
  esbuild=esbuild libjs-chart.js=/usr/share/javascript/chart.js/chart.mjs
  python3-numpy= python3-pandas=
)
deb_packages=(file=file dpkg-dev=dpkg-shlibdeps)
test_packages=(
  catch2=+catch2 python3=python3 git=git make=make nodejs=node npm=npm chromium=chromium clang-16=clang++-16
  lua5.4=lua5.4 python3-pip=
  openmpi-bin=mpirun iproute2=ip procps=ps file=file dpkg-dev= freeciv-data=/usr/share/games/freeciv/scenarios
)
lint_packages=(clang-format-16=clang-format-16 clang-tidy-16=clang-tidy-16 shellcheck=shellcheck flake8=flake8)
bench_packages=(freeciv-server=/usr/games/freeciv-server time=/usr/bin/time python3-websocket=)
fuzz_packages=(libclang-rt-16-dev= llvm-16=)
# From conda-forge: a second Python with NumPy 2, what Debian lacks, and a mypy that can read their types.
conda_packages=(python=3.11 pip numpy=2 pandas=3 pandas-stubs gymnasium=1.2 ruff=0.16 mypy=2.3)
# Only for the benchmark that is beside it.
mesa_packages=(python=3.12 mesa=3.3 networkx)

on_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release && command -v apt-get >/dev/null
}

# is_present PACKAGE SIGN [INSTALLED], where the last is Debian's list of packages with their states.
is_present() {
  if [ -n "${3:-}" ]; then
    # Node.js often comes from elsewhere, and Debian's would fight with it.
    if [[ $2 == node || $2 == npm ]] && command -v "$2" >/dev/null; then return; fi
    [[ $3 == *" $1=installed "* ]]
    return
  fi
  case $2 in
  '') ;;
  +*) pkg-config --exists "${2#+}" 2>/dev/null ;;
  '<'*) c++ -x c++ -E - <<<"#include $2" >/dev/null 2>&1 ;;
  /*) [ -e "$2" ] ;;
  *) command -v "$2" >/dev/null ;;
  esac
}

require() {
  local entry installed='' missing=() as_root=()
  if on_debian_12; then installed=$(dpkg-query -W -f=' ${Package}=${db:Status-Status} '); fi
  for entry in "$@"; do
    is_present "${entry%%=*}" "${entry#*=}" "$installed" || missing+=("${entry%%=*}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if ! on_debian_12 || ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
    echo "Install these packages (named as in Debian 12), and try again: ${missing[*]}" >&2
    exit 2
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# install_conda FOLDER PACKAGE...: without micromamba it says so, and fails.
install_conda() {
  local folder=$1 stamp=$1/clashlab-packages
  shift
  [ "$(cat "$stamp" 2>/dev/null)" != "$*" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, for these packages of conda-forge: $*" >&2
    return 2
  fi
  echo "Installing $*" >&2
  rm -rf "$folder"
  micromamba create -y -q -p "$PWD/$folder" -c conda-forge "$@" >/dev/null || return 2
  echo "$*" >"$stamp"
}

require_conda() { install_conda build-conda "${conda_packages[@]}"; }
require_mesa() { install_conda build/mesa "${mesa_packages[@]}"; }
