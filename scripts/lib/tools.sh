# shellcheck shell=bash
# Finds or installs the tools, and puts them on PATH. Sourced by the scripts beside this folder.
# Downloads go to the user's cache, keyed by version, so that a second clone starts at once.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE="${KNIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/knight-probability}"
RUST_VERSION=1.96.0
OLDEST_RUST_MINOR=88
TRUNK_VERSION=0.21.14
MDBOOK_VERSION=0.5.2
GECKODRIVER_VERSION=0.37.1
WASM=wasm32-unknown-unknown

say() { printf '\n==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

conda_tool() {
  local tool
  for tool in micromamba mamba conda; do
    has "$tool" && echo "$tool" && return
  done
  return 1
}

# from_conda FOLDER PACKAGE...: fails if there is no conda client, or if it fails.
from_conda() {
  local prefix="$CACHE/$1" tool
  shift
  if [ ! -e "$prefix/.complete" ]; then
    tool=$(conda_tool) || return 1
    say "Installing $* with $tool"
    rm -rf "$prefix"
    "$tool" create -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo CRATE VERSION PROGRAM
from_cargo() {
  local prefix="$CACHE/$1-$2"
  if [ ! -x "$prefix/bin/$3" ]; then
    say "Compiling $1 $2, once. This takes a few minutes."
    # Unoptimised, it compiles three times as fast. Some mirrors lack a locked dependency.
    local install=(env CARGO_PROFILE_DEV_DEBUG=false cargo install "$1" --version "$2" --debug --root "$prefix")
    "${install[@]}" --locked >&2 || { say "Trying again without its lock file" && "${install[@]}" >&2; }
  fi
  PATH="$prefix/bin:$PATH"
}

rust_builds_wasm() {
  has cargo && has rustc &&
    [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ] &&
    [ -d "$(rustc --print target-libdir --target $WASM)" ]
}

need_rust() {
  rust_builds_wasm && return
  from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" trunk binaryen && return
  if has rustup; then
    say "Adding the wasm target with rustup"
    rustup target add $WASM && rust_builds_wasm && return
  fi
  die "This needs Rust 1.$OLDEST_RUST_MINOR or later with the $WASM target. Install or update rustup, or install micromamba, and run this again."
}

need_node() {
  if ! { has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; }; then
    from_conda node-22 nodejs=22 || die "This needs Node.js 20 or later, or micromamba to install it."
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing npm packages"
    npm ci --ignore-scripts >&2
  fi
}

need_build_tools() {
  need_rust
  has trunk || from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" || from_cargo trunk $TRUNK_VERSION trunk
  has wasm-opt || from_conda binaryen binaryen || from_cargo wasm-opt 0.116.1 wasm-opt
  # The command must match the crate exactly.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
    from_cargo wasm-bindgen-cli "$bindgen" wasm-bindgen
  fi
  need_node
  export PATH
}

# need_system PROGRAM=PACKAGE...: installs the Debian package of each program that is missing.
need_system() {
  local pair missing=() as_root=()
  for pair in "$@"; do
    has "${pair%%=*}" || missing+=("${pair#*=}")
  done
  [ ${#missing[@]} -eq 0 ] && return
  has apt-get || die "Install these, then run this again: ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  say "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}" >&2
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || need_system chromium=chromium
  [ -n "${CHROMEDRIVER:-}" ] || need_system chromedriver=chromium-driver
  export CHROMIUM="${CHROMIUM:-$(command -v chromium)}"
  export CHROMEDRIVER="${CHROMEDRIVER:-$(command -v chromedriver)}"
}

need_firefox_and_webkit() {
  has firefox || need_system firefox-esr=firefox-esr
  need_system WebKitWebDriver=webkit2gtk-driver xvfb-run=xvfb xauth=xauth
  has geckodriver || from_conda "geckodriver-$GECKODRIVER_VERSION" "geckodriver=$GECKODRIVER_VERSION" ||
    from_cargo geckodriver $GECKODRIVER_VERSION geckodriver
  export PATH
}

need_mdbook() {
  has mdbook || from_conda "mdbook-$MDBOOK_VERSION" "mdbook=$MDBOOK_VERSION" || from_cargo mdbook $MDBOOK_VERSION mdbook
  export PATH
}
