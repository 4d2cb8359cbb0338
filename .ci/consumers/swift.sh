#!/usr/bin/env bash
# Runs a copy of the Swift examples in FOLDER, which depends on the last commit by a git URL.   swift.sh FOLDER
set -euo pipefail
cd "$(dirname "$0")/../.."
folder=$1 library=$PWD/bindings/out/dev

rm -rf "$folder"/{agehama.git,package}
# SwiftPM knows a package by the last part of its URL.
git init -q --bare "$folder/agehama.git"
git -C "$folder/agehama.git" fetch -q --update-shallow "$PWD" "HEAD:$(git -C "$folder/agehama.git" symbolic-ref HEAD)"
cp -r examples/swift "$folder/package"

AGEHAMA_URL=file://$folder/agehama.git AGEHAMA_REVISION=$(git rev-parse HEAD) \
  swift build --package-path "$folder/package" --disable-dependency-cache --manifest-cache none \
  -Xlinker -L"$library" -Xlinker -rpath -Xlinker "$library"

programs=$folder/package/.build/debug
"$programs/client" | tr '\n' ' ' | grep -oE 'captures \[A1\].*W\+12.5. We dispute B5.*B\+6.5. We agree'
printf 'forward\nA1\nA1\nsave\n' | "$programs/analysis" examples/seki.sgf | tr '\n' ' ' |
  grep -cE '200 visits.*A1 is occupied.*;W\[ai\]'
printf 'show\n%.0s' {1..8} | "$programs/trainer" | grep -x 'Solved.'
