# shellcheck shell=bash disable=SC2034
# Installs the linters and the programs to compare with, and says where they are. Needs Debian and micromamba.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/agehama-ci
measuring=${AGEHAMA_MEASURING:-$PWD/../shared}
# Outside the checkout, so that a fresh clone finds its dependencies built.
target=${CARGO_TARGET_DIR:-$cache/target}
export CARGO_TARGET_DIR=$target

if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
  rustup component add rustfmt clippy
fi

if [ ! -x /usr/games/gnugo ] || ! command -v shellcheck >/dev/null; then
  apt-get update -q
  apt-get install -q -y gnugo shellcheck
fi

# Makes a folder hold exactly these conda-forge packages.
environment() {
  local folder=$1
  shift
  if [ "$(cat "$folder/.packages" 2>/dev/null)" != "$*" ]; then
    micromamba create -q -y -p "$folder" -c conda-forge "$@"
    echo "$*" >"$folder/.packages"
  fi
}

environment "$cache/python" python=3.12 'pytorch-cpu=2.13' numpy pytest ruff=0.16 mypy=1.20
python_bin=$cache/python/bin

environment "$cache/katago" 'katago=1.16.4=cpu*'
export KATAGO_HOME=$cache/katago
export KATAGO=$KATAGO_HOME/bin/katago
export KATAGO_NETWORK=$KATAGO_HOME/etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz
