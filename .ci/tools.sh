# shellcheck shell=bash
# Gets what a script needs on a bare Debian or Ubuntu machine. Sourced, from the top of the checkout.

target_dir=$(realpath -m "${CARGO_TARGET_DIR:-target}")
# The one release for which conda-forge has the compiler, its source, and Windows's and the Mac's libraries.
conda_rust=1.96.0

need_packages() {
  [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$@" 2>/dev/null | grep -c '^installed')" != $# ] || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

need_rust() {
  command -v cargo >/dev/null || export PATH=$HOME/.cargo/bin:$PATH
  command -v cargo >/dev/null && return
  need_packages build-essential ca-certificates curl
  curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
}

# Makes `cargo` able to compile for these targets. Their standard libraries come from rustup. Where it
# cannot fetch them, conda-forge's Rust goes first on the PATH; and for a target that conda-forge lacks
# too, cargo builds the library from its source.
need_targets() {
  need_rust
  rustup target add "$@" 2>/dev/null && return
  command -v micromamba >/dev/null || { echo "rustup cannot add $*, and there is no micromamba." >&2 && return 1; }
  local rust=$target_dir/conda-rust-$conda_rust target part
  if [ ! -e "$rust/complete" ]; then
    local parts=(rust rust-src rust-std-{"$(uname -m)"-unknown-linux-gnu,x86_64-pc-windows-msvc,aarch64-apple-darwin})
    rm -rf "$rust"
    micromamba create -q -y -p "$rust" -c conda-forge --no-deps "${parts[@]/%/=$conda_rust}"
    touch "$rust/complete"
  fi
  export PATH=$rust/bin:$PATH
  # Two compilers in one folder would rebuild each other's work.
  target_dir=$target_dir/cross
  export CARGO_TARGET_DIR=$target_dir
  for target; do
    local library=$rust/lib/rustlib/$target/lib
    compgen -G "$library/libstd-*" >/dev/null && continue
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    [[ $target = *-windows-gnu ]] || continue
    mkdir -p "$library"
    for part in rsbegin rsend; do
      rustc --target "$target" -O --emit=obj -o "$library/$part.o" "$rust/lib/rustlib/src/rust/library/rtstartup/$part.rs"
    done
  done
}

need_windows_toolchain() {
  need_packages gcc-mingw-w64-x86-64-win32
  need_targets x86_64-pc-windows-gnu
}

need_wine() {
  need_packages gcc-mingw-w64-x86-64-win32 wine wine64
  export WINEPREFIX=${WINEPREFIX:-$target_dir/wine} WINEDEBUG=-all LANG=C.UTF-8
  export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe="
  [ -d "$WINEPREFIX/drive_c" ] || { mkdir -p "$WINEPREFIX" && wineboot -i; }
  local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -e "$random" ] || x86_64-w64-mingw32-gcc -shared -o "$random" .ci/wine-random.c -ladvapi32
}

# The Magic Wormhole transit relay, which `twist transitrelay` runs. Last on the PATH, since it brings a Python.
need_relay() {
  local relay=$target_dir/relay
  if [ ! -e "$relay/bin/twist" ]; then
    need_packages python3-venv
    python3 -m venv "$relay"
    "$relay/bin/pip" install -q magic-wormhole-transit-relay
  fi
  export PATH=$PATH:$relay/bin
}
