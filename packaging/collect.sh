#!/usr/bin/env bash
# Copies a platform's packages into release/, with "UNSIGNED" in their names unless SIGNED is true.
set -euo pipefail

mkdir -p release
for file in "$@"; do
  name=$(basename "$file")
  if [[ $SIGNED != true ]]; then
    echo "::warning::$name is not signed, since a secret is missing. See docs/releasing.md."
    name=UNSIGNED-$name
  fi
  cp "$file" "release/$name"
done
