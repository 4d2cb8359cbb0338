#!/usr/bin/env bash
# Puts the standard network where the apps' builds pack it from.   network.sh dev|release
set -euo pipefail
cd "$(dirname "$0")/.."
# Android's build would unpack a file whose name ends in .gz.
packed=bindings/out/network/standard.network

mkdir -p "${packed%/*}"
pin=--pinned
[ "$1" != dev ] || pin=
if network=$(cargo run --locked -q -- network ${pin:+"$pin"}); then
  install -C -m 644 "$network" "$packed"
  exit
fi
rm -f "$packed"
if [ "$1" != dev ]; then
  echo "error: a release must pack the standard network" >&2
  exit 1
fi
echo "warning: this build has no standard network, so the embedded one reviews" >&2
