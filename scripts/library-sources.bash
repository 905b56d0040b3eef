# The pinned source archives: reading their list, and downloading them from a Debian mirror.
# For scripts/build-libraries and scripts/pin-libraries, which include it from the project's root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/linefall
pins=cmake/libraries/pins.txt

fail() { echo "$1" >&2; exit 1; }

# Prints "SHA256 PATH" for each archive of a library. The browser client goes without Debian's
# patches, which leave the mirror at each update and would take the Docker build with them. It reads
# only what the server that sent its code gives it.
pins_of() {
  tr -d '\r' < $pins | awk -v name="$1" -v platform="${platform:-}" \
    '$1 == name && !(platform == "web" && $4 ~ /\.debian\.tar/) { print $3, $4 }'
}

# Prints the address of the mirror that has Debian's `main` or `security` archive.
mirror_of() {
  local variable=LINEFALL_DEBIAN_MIRROR label=Debian mirror
  if [[ $1 == security ]]; then variable=LINEFALL_DEBIAN_SECURITY_MIRROR label=Debian-Security; fi
  # shellcheck disable=SC2016 # The $() is apt's.
  mirror=${!variable:-$(apt-get indextargets --format '$(REPO_URI)' "Label: $label" | sed -n 1p)}
  [[ -n $mirror ]] ||
    fail "apt knows no $label mirror. On Debian, run apt-get update. Elsewhere, set $variable to the address of one."
  echo "${mirror%/}"
}

sha256_of() { sha256sum < "$1" | cut -d' ' -f1; }

# apt does the downloading, since it knows the system's proxy and the mirror's password.
apt_helper=/usr/lib/apt/apt-helper

# usage: copy_from main|security PATH FILE
copy_from() {
  local mirror
  mirror=$(mirror_of "$1") || return 1
  rm -f "$3"
  # For file:, apt would make a link.
  $apt_helper -qq -o "APT::Sandbox::User=$(id -un)" download-file "${mirror/#file:/copy:}/$2" "$3"
}

# Downloads PATH of the mirror as FILE, if it has that SHA256.
download() {
  local sha256=$1 path=$2 file=$3 problem actual
  local partial=$file.partial
  [[ -x $apt_helper ]] || fail "There is no apt to download with. Save $path of a Debian mirror as $file"
  echo "Downloading ${path##*/}" >&2
  # A security update moves to the main archive at Debian's next point release.
  if ! problem=$({
    { [[ $path == pool/updates/* ]] && copy_from security "$path" "$partial"; } ||
      copy_from main "${path/#pool\/updates/pool}" "$partial"
  } 2>&1); then
    rm -f "$partial"
    fail "$problem
Cannot download ${path##*/}. If the connection failed, run this again. If the mirror lacks the file,
Debian has replaced that version: run scripts/pin-libraries, or unpack your release's
library-sources.tar in $cache."
  fi
  actual=$(sha256_of "$partial")
  if [[ $actual != "$sha256" ]]; then
    rm -f "$partial"
    fail "Refused ${path##*/}: its SHA-256 is $actual,
but $pins says $sha256.
The download was damaged, or the mirror's file is not the pinned one."
  fi
  mv "$partial" "$file"
}

# Prints the path of a verified copy of one archive, downloading it if need be.
fetch_archive() {
  local sha256=$1 path=$2
  local file=$cache/downloads/${path##*/}
  mkdir -p "$cache/downloads"
  (
    flock 9
    [[ -f $file && $(sha256_of "$file") == "$sha256" ]] || download "$sha256" "$path" "$file"
  ) 9> "$cache/downloads/lock" || return 1
  echo "$file"
}

# The same for each archive of a library.
fetch() {
  local sha256 path
  pins_of "$1" | while read -r sha256 path; do fetch_archive "$sha256" "$path" < /dev/null; done
}
