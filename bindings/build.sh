#!/usr/bin/env bash
# Builds the native library for this machine into bindings/out/PROFILE, and prints its path.   build.sh dev|phone
set -euo pipefail
cd "$(dirname "$0")/.."
profile=$1

# macOS 27 cannot load a library that Rust has stripped: see Cargo.toml.
if [ "$(uname)" = Darwin ]; then
  export CARGO_PROFILE_PHONE_STRIP=none
fi

built=$(cargo build --locked -p agehama-native --profile "$profile" --message-format json-render-diagnostics |
  grep -oE '"[^"]*/libagehama_native\.(so|dylib)"' | tr -d '"')
library=$PWD/bindings/out/$profile/${built##*/}
mkdir -p "${library%/*}"
install -C "$built" "$library"
echo "$library"
