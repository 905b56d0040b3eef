#!/usr/bin/env bash
# Installs, upgrades and removes the game with a Windows installer, silently, in a new Wine prefix.
# It needs `scripts/package windows`, so ctest does not run it; the release workflow does.
# usage: installer_test.sh SETUP.EXE
set -euo pipefail
setup=$(realpath "${1:?usage: installer_test.sh SETUP.EXE}")
cd "$(dirname "$0")/../.."
scripts/install-packages wine

scratch=$(mktemp -d)
export WINEPREFIX=$scratch WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT

fail() { echo "$1" >&2; exit 1; }
has_key() { wine reg query "$1" > /dev/null 2>&1; }
expect_value() { [[ $(wine reg query "$1" /s) == *"$2"* ]] || fail "$1 lacks $2"; }

wineboot --init 2> /dev/null
user=$scratch/drive_c/users/$(id -un)
first=$user/AppData/Local/Programs/Linefall
second="$scratch/drive_c/落ち 物"
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Linefall.lnk"
profile=$user/AppData/Roaming/Linefall
classes='HKCU\Software\Classes'
app='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Linefall'
mkdir -p "$profile"
touch "$profile/settings.toml"

wine "$setup" /S
[[ $(wine "$first/linefall-cli.exe" --version) == *"$(scripts/version)"* ]] || fail "the programs do not run"
[[ -f $shortcut ]] || fail "there is no Start menu entry"
expect_value "$classes\\linefall" 'Linefall\linefall.exe" -- "%1"'
expect_value "$classes\\Linefall.Replay" 'Linefall\linefall.exe" --replay "%1"'
expect_value "$classes\\.lfr" Linefall.Replay
expect_value "$app" "$(scripts/version)"

# A server that is running must stop both an upgrade and a removal before they delete anything.
(cd "$scratch" && exec wine "$first/linefall-server.exe" --listen 127.0.0.1:0 --http 127.0.0.1:0 --lan-port 0) \
  > "$scratch/server.log" 2>&1 &
# shellcheck disable=SC2016 # The inner shell expands it.
timeout 120 sh -c 'until grep -qs "listening for HTTP" "$0"; do sleep 0.1; done' "$scratch/server.log"
! wine "$setup" /S || fail "it installed over a running server"
! wine "$first/uninstall.exe" /S "_?=$(winepath --windows "$first")" || fail "it removed a running server"
[[ -f $first/linefall.exe && -f $first/README.txt ]] || fail "a refusal deleted files"
wineserver -k
wineserver -w

touch "$first/docs/mine.txt"
wine "$setup" /S
[[ -f $first/linefall.exe && -f $first/docs/mine.txt ]] || fail "an upgrade in place lost files"
# /D takes the rest of the command line, and no quotes.
wine "$setup" /S '/D=C:\落ち' 物
[[ -f $second/linefall.exe ]] || fail "it did not install where it was told to"
[[ $(find "$first" -type f -printf %P) == docs/mine.txt ]] || fail "moving it left more than the user's file"

wine reg add "$classes\\.lfr" /ve /d Another.Program /f > /dev/null
wine "$second/uninstall.exe" /S
wineserver -w  # The uninstaller goes on as a copy of itself.
[[ ! -e $second && ! -e $shortcut ]] || fail "the uninstaller left files"
for key in "$app" "$classes\\linefall" "$classes\\Linefall.Replay" "$classes\\.lfr\\OpenWithProgids"; do
  ! has_key "$key" || fail "the uninstaller left $key"
done
expect_value "$classes\\.lfr" Another.Program
[[ -f $profile/settings.toml ]] || fail "the uninstaller took the profile"
echo "The installer passed."
