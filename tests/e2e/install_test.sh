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

install_component() { DESTDIR=$scratch/$1 "$cmake" --install "$build" --prefix /usr --component "$2" > /dev/null; }

expect_man_page() {
  [[ $(gzip -dc "$1/usr/share/man/man${2##*.}/$2.gz") == *"$3"* ]] || fail "the man page $2 lacks $3"
}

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

  install_component server server_man
  expect_man_page server linefall-server.1 LINEFALL_DOWNLOADS
  expect_man_page server linefall-cli.1 "Watch two bots"

  install_component server service
  local command
  read -ra command < <(sed -n 's/^ExecStart=//p' server/usr/lib/systemd/system/*.service)
  # The unit's command line, under this folder. --backup gets as far as the records, and opens no port.
  mkdir -p server/var/lib/linefall
  cp "$(dirname "$0")/../data/records/schema-1.sqlite" server/var/lib/linefall/records.sqlite
  "${command[@]/#\//server/}" --backup backup.sqlite
  [[ -s backup.sqlite ]] || fail "the unit's command line did not find the records"
}

# The tarball's script, in a home whose name a desktop entry must quote.
check_install_for_one_user() (
  export HOME="$scratch/a \"home\" \$of 100% 落"
  unset XDG_DATA_HOME
  local data=$HOME/.local/share
  mkdir -p "$HOME/.config/linefall" "$data/linefall"
  touch "$HOME/.config/linefall/settings.toml" "$data/linefall/mine" client/usr/share/only-in-older
  cp "$(dirname "$0")/../../packaging/linux/install" client/usr
  client/usr/install > /dev/null
  rm client/usr/share/only-in-older
  client/usr/install > /dev/null
  [[ ! -e $data/only-in-older ]] || fail "an upgrade left a file of the older version"
  [[ $("$HOME/.local/bin/linefall" --version) == *"$version" ]] || fail "the user's copy does not run"
  desktop-file-validate "$data"/applications/*.desktop
  # shellcheck disable=SC2016 # The entry has a dollar sign.
  grep -qF 'a \\"home\\" \\$of 100%% 落/.local/bin/linefall" %u' "$data/applications/linefall.desktop" ||
    fail "the user's desktop entry does not name the program"
  grep -q x-scheme-handler/linefall= "$data/applications/mimeinfo.cache" || fail "links have no handler"
  grep -qF 'application/x-linefall-replay:*.lfr' "$data/mime/globs" || fail "replays have no type"

  "$data/linefall/install" --remove > /dev/null
  ! grep -r linefall "$data" || fail "the desktop's lists still have the game"
  diff <(find "$HOME" -type f -path '*/linefall*' -printf '%f\n' | sort) <(printf '%s\n' mine settings.toml) ||
    fail "removing the game must leave the user's own files, and no others"

  cp -r client/usr/{bin,install} "$HOME/.local"
  ! "$HOME/.local/install" 2> /dev/null || fail "an archive was installed over itself"
  [[ -x $HOME/.local/bin/linefall ]] || fail "installing an archive over itself deleted a file"
)

check_client() {
  expect_programs client linefall
  local share=client/usr/share icon name
  icon=$(sed -n 's/^Icon=//p' $share/applications/linefall.desktop)
  [[ -f $share/icons/hicolor/scalable/apps/$icon.svg ]] || fail "the desktop entry has no icon"
  desktop-file-validate $share/applications/*.desktop
  install_component client client_man
  expect_man_page client linefall.6 "Open this replay"
  check_install_for_one_user
  [[ -f /etc/debian_version ]] || return 0
  for name in common-licenses/Apache-2.0 fonts-inter fonts-noto-color-emoji fonts-wqy-microhei; do
    [[ -s $share/doc/linefall/licences/$name.txt ]] || fail "the licence $name is missing"
  done
}

for component in "$@"; do
  install_component "$component" "$component"
  "check_$component"
done

in_both=$(find "$@" -type f -printf '%P\n' | sort | uniq -d)
[[ -z $in_both ]] || fail "both packages have $in_both"
