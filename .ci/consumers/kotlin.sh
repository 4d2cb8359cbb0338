#!/usr/bin/env bash
# Publishes the Kotlin packages to a Maven repository in FOLDER, and tests a copy of the examples there.   kotlin.sh FOLDER
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=.ci/tools.sh
source .ci/tools.sh
folder=$1
options=(-q -Dmaven.repo.local="$folder/maven" -Pkotlin.compiler.execution.strategy=in-process -PuseGoogleRepository=false)

rm -rf "$folder"
mkdir -p "$folder"
gradle "${options[@]}" -p bindings/jvm -Pprofile=dev publishToMavenLocal
cp -r examples/kotlin "$folder/project"
gradle "${options[@]}" -p "$folder/project" test
