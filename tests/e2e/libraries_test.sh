#!/usr/bin/env bash
# Runs scripts/build-libraries on a copy of the project whose one library is a small archive, with a
# folder as the mirror.
set -euo pipefail
project=$(realpath "$(dirname "$0")/../..")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() { echo "$1" >&2; exit 1; }

expect_refusal() {
  if scripts/build-libraries native > folder 2> errors; then fail "It succeeded, and should say: $1"; fi
  grep -qF "$1" errors || fail "It should say \"$1\", but said: $(cat errors)"
  [[ ! -s folder ]] || fail "It failed, but named a library."
  [[ -z $(find "$XDG_CACHE_HOME" -name '*.tar*') ]] || fail "It kept a bad download."
}

export XDG_CACHE_HOME=$scratch/cache LINEFALL_DEBIAN_MIRROR=file:$scratch/mirror
mkdir -p scripts cmake/libraries/recipes mirror/pool sample
cp "$project"/scripts/{build-libraries,library-sources.bash} scripts
cp "$project/cmake/libraries/CMakeLists.txt" cmake/libraries
echo "Its licence" > sample/LICENSE
tar --create --gzip --file sample.tar.gz sample
printf 'unpack()\nlicence(sample LICENSE)\n' > cmake/libraries/recipes/libsfml.cmake
archive=pool/sample_1.0+ds.orig.tar.gz
# As an editor on Windows would save it.
printf '# A comment\r\nlibsfml trixie %s %s\r\n' "$(sha256sum < sample.tar.gz | cut -c1-64)" $archive > cmake/libraries/pins.txt

expect_refusal "Cannot download sample_1.0+ds.orig.tar.gz"
head --bytes=50 sample.tar.gz > mirror/$archive
expect_refusal "Refused sample_1.0+ds.orig.tar.gz"
if scripts/build-libraries --check native 2> /dev/null; then fail "--check passed with nothing built."; fi

cp sample.tar.gz mirror/$archive
scripts/build-libraries native > first 2> first-errors &
scripts/build-libraries native > second 2> second-errors || fail "$(cat second-errors)"
wait $! || fail "$(cat first-errors)"
cmp first second || fail "Two runs at once named different folders."
[[ $(cat ./*-errors | grep -c ^Building) == 1 ]] || fail "Two runs at once should build once."
grep -qx "Its licence" "$(cat first)/licences/sample.txt" || fail "The licence was not collected."

rm mirror/$archive
[[ $(scripts/build-libraries native 2>&1) == "$(cat first)" ]] || fail "The cached library was not used."

echo "# Changed" >> cmake/libraries/recipes/libsfml.cmake
echo damage >> "$XDG_CACHE_HOME/linefall/downloads/${archive#pool/}"
cp sample.tar.gz mirror/$archive
scripts/build-libraries native > third 2> errors || fail "$(cat errors)"
grep -q ^Downloading errors || fail "A damaged archive in the cache was used."
if cmp --silent first third; then fail "A changed recipe gave the old library."; fi

rm -r "$XDG_CACHE_HOME"
sed -i 's| pool/| pool/updates/|' cmake/libraries/pins.txt
LINEFALL_DEBIAN_SECURITY_MIRROR=file:$scratch/security scripts/build-libraries native > fourth 2> errors ||
  fail "A security update that has moved to the main archive was not found: $(cat errors)"
