#!/usr/bin/env bash
# Runs scripts/release-notes in a small checkout that is made ready for a release step by step.
set -euo pipefail
scripts=$(realpath "$(dirname "$0")/../../scripts")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p scripts proto/released
cp "$scripts"/{release-notes,version} scripts

expect_refused() {
  local said
  if said=$(scripts/release-notes "$1" 2>&1) || [[ $said != *"$2"* ]]; then
    echo "$1 must be refused with \"$2\", but got: $said" >&2
    exit 1
  fi
}

echo 'project(linefall VERSION 1.2.3 LANGUAGES CXX)' > CMakeLists.txt
printf '# Changelog\n## Unreleased\nNew\n### Part\nMore\n## 1.2.2\nOld\n' > CHANGELOG.md
for tag in v1.2.2 v1.2 1.2.3 v1.2.3-rc1; do expect_refused $tag "tag it v1.2.3"; done
expect_refused v1.2.3 --freeze
touch proto/released/1.2.3.binpb
expect_refused v1.2.3 Unreleased
sed -i s/Unreleased/1.2.3/ CHANGELOG.md
diff <(scripts/release-notes v1.2.3) <(printf 'New\n### Part\nMore\n')
