#!/usr/bin/env bash
# Builds the native library for this machine, and writes the Kotlin and Swift bindings for it.
set -euo pipefail
cd "$(dirname "$0")/.."

# Not a stripped one, since the generator reads the interface from the library's symbols.
library=$(bindings/build.sh dev)

fresh=$(mktemp -d)
trap 'rm -r "$fresh"' EXIT
cargo run --locked -q -p agehama-bindgen --features generator --profile generator -- \
  generate "$library" --language kotlin --language swift --no-format --metadata-no-deps --out-dir "$fresh"

# Replaces a pattern that must be there, so that a change in uniffi is noticed.   mend FILE PATTERN REPLACEMENT
mend() {
  if ! grep -qE "$2" "$fresh/$1"; then
    echo "$1 has no '$2': see whether uniffi still needs mending" >&2
    exit 1
  fi
  sed -i.orig -E "s/$2/$3/" "$fresh/$1"
}

# uniffi hands a closed object's freed handle to Rust when the object is an argument. This makes that throw.
for file in agehama.kt shell/agehama_native.kt; do
  mend "org/agehama/$file" 'return value.uniffiCloneHandle\(\)' 'return value.callWithHandle { it }'
done

# An error's message would list its fields.
mend org/agehama/agehama.kt 'get\(\) = ".*detail=.*"' 'get() = detail'
mend org/agehama/agehama.kt 'get\(\) = "reason=.*"' 'get() = reason'
mend org/agehama/agehama.kt 'get\(\) = ""' 'get() = "cancelled"'
mend Agehama.swift 'String\(reflecting: self\)' 'String(describing: self)'

# Leaves alone what has not changed, so that nothing is compiled again.
put() {
  mkdir -p "$2"
  install -C -m 644 "$fresh/$1" "$2"
}

# For embedders.
put org/agehama/agehama.kt bindings/out/kotlin/library
put Agehama.swift ios/Library/Agehama
put AgehamaFFI.h ios/Library/AgehamaFFI

# For our own shells.
put org/agehama/app/agehama_app.kt bindings/out/kotlin/app
put org/agehama/shell/agehama_native.kt bindings/out/kotlin/app
for part in Screens Shell; do
  put "$part.swift" ios/Sources/AgehamaApp/Generated
  put "${part}FFI.h" ios/Sources/AgehamaAppFFI/Generated
done
