# shellcheck shell=bash disable=SC2034
# What every package has. Sourced with the script's own arguments: the folder to build into.

set -euo pipefail
umask 022
mkdir -p "${1:-$(dirname "$0")/../target}"
out=$(cd "${1:-$(dirname "$0")/../target}" && pwd)
cd "$(dirname "$0")/.."
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Puts the manual and every licence into a folder.
add_papers() {
  mkdir -p "$1"
  cp -R README.md LICENSE-APACHE LICENSE-MIT docs "$1"
  cp assets/notices.txt "$1/NOTICES.txt"
}
