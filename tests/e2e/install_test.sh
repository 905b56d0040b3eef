#!/usr/bin/env bash
# Installs each component of a build into a folder of its own, and runs the programs from there.
# usage: install_test.sh CMAKE BUILD_FOLDER VERSION server [client]
set -euo pipefail
cmake=$1 build=$2 version=$3
shift 3

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() { echo "$1" >&2; exit 1; }

expect_programs() {
  local folder=$1/usr/bin program
  shift
  diff <(printf '%s\n' "$@" | sort) <(ls "$folder") || fail "$folder has the wrong programs"
  for program in "$@"; do
    [[ $("$folder/$program" --version) == *"$version" ]] || fail "$program does not run"
  done
}

check_server() {
  expect_programs server linefall-cli linefall-server
  cp "$(dirname "$0")/../data/replays/format-1-dig.lfr" .
  server/usr/bin/linefall-cli replay verify format-1-dig.lfr

  DESTDIR=$scratch/server "$cmake" --install "$build" --prefix /usr --component service > /dev/null
  local command
  read -ra command < <(sed -n 's/^ExecStart=//p' server/usr/lib/systemd/system/*.service)
  # The unit's command line, under this folder. --backup gets as far as the records, and opens no port.
  mkdir -p server/var/lib/linefall
  cp "$(dirname "$0")/../data/records/schema-1.sqlite" server/var/lib/linefall/records.sqlite
  "${command[@]/#\//server/}" --backup backup.sqlite
  [[ -s backup.sqlite ]] || fail "the unit's command line did not find the records"
}

check_client() {
  expect_programs client linefall
  local share=client/usr/share icon font
  icon=$(sed -n 's/^Icon=//p' $share/applications/linefall.desktop)
  [[ -f $share/icons/hicolor/scalable/apps/$icon.svg ]] || fail "the desktop entry has no icon"
  [[ -f /etc/debian_version ]] || return 0
  for font in fonts-inter fonts-wqy-microhei; do
    [[ -s $share/doc/linefall/licences/$font.txt ]] || fail "the licence of $font is missing"
  done
}

for component in "$@"; do
  DESTDIR=$scratch/$component "$cmake" --install "$build" --prefix /usr --component "$component" > /dev/null
  "check_$component"
done

in_both=$(find "$@" -type f -printf '%P\n' | sort | uniq -d)
[[ -z $in_both ]] || fail "both packages have $in_both"
