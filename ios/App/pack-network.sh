#!/usr/bin/env bash
# Xcode runs this to copy the standard network, which bindings/network.sh has fetched, into the app.
set -euo pipefail
network=$(dirname "$0")/../../bindings/out/network/standard.network
resources=$TARGET_BUILD_DIR/$UNLOCALIZED_RESOURCES_FOLDER_PATH

if [ -f "$network" ]; then
  install -C -m 644 "$network" "$resources"
elif [ "$CONFIGURATION" = Debug ]; then
  rm -f "$resources/${network##*/}"
  echo "warning: this build has no standard network, so the embedded one reviews: run bindings/network.sh dev"
else
  echo "error: a release must pack the standard network: run bindings/network.sh release"
  exit 1
fi
