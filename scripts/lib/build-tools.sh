# shellcheck shell=bash
# Finds or installs what a build needs. Each need_* ends the script if it cannot.

WASM=wasm32-unknown-unknown

# A release sets KNIGHT_PIN_RUST, so that it does not depend on what its builder happens to have.
rust_will_do() {
  local wanted=$OLDEST_RUST
  [ -z "${KNIGHT_PIN_RUST:-}" ] || wanted="=$RUST_VERSION"
  usable rustc "$wanted" && usable cargo "$wanted"
}

rust_has_wasm() { [ -d "$(rustc --print target-libdir --target $WASM)" ]; }

rust_from_conda() {
  from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
}

target_from_rustup() {
  has rustup || return 1
  say "Adding the wasm target with rustup"
  rustup target add $WASM >&2 && rust_has_wasm
}

# Beside the user's default toolchain, which stays as it is.
rust_from_rustup() {
  has rustup || return 1
  if [ ! -d "$(rustup run "$RUST_VERSION" rustc --print target-libdir --target $WASM 2>/dev/null)" ]; then
    say "Installing Rust $RUST_VERSION with rustup"
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --component clippy,rustfmt --target $WASM >&2 || return 1
  fi
  export RUSTUP_TOOLCHAIN="$RUST_VERSION"
  put_first "$(dirname "$(rustup which rustc)")"
}

need_rust() {
  if rust_will_do; then
    rust_has_wasm || pass_over rustc "it has no $WASM target" || rust_from_conda || target_from_rustup || rust_from_rustup
  else
    rust_from_conda || rust_from_rustup
  fi || die "This needs Rust $OLDEST_RUST or later with the $WASM target. Install rustup or micromamba, and run this again."
}

need_node() {
  { usable node "$OLDEST_NODE" && usable npm; } || from_conda "node-$NODE_VERSION" "nodejs=$NODE_VERSION" ||
    die "This needs Node.js $OLDEST_NODE or later with npm, or micromamba to install it."
}

# scripts/serve leaves this to write-assets.mjs, which does it while Cargo compiles.
need_npm_packages() {
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing npm packages"
    npm ci --ignore-scripts >&2
  fi
}

need_trunk() {
  # Its default features are TLS and a check for updates, and nothing here uses either.
  usable trunk "$OLDEST_TRUNK" || from_anywhere trunk "$TRUNK_VERSION" --no-default-features ||
    die "This needs trunk $OLDEST_TRUNK or later, and could not install it."
  export TRUNK_SKIP_VERSION_CHECK=true
}

# The crate named wasm-opt stops at 116. npm's build is slower than conda's, but runs wherever Node does.
need_wasm_opt() {
  usable wasm-opt "$OLDEST_WASM_OPT" || {
    from_conda "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" || from_npm binaryen "$BINARYEN_VERSION.0.0"
    usable wasm-opt "$OLDEST_WASM_OPT"
  } || die "This needs wasm-opt $OLDEST_WASM_OPT or later, from Binaryen, and could not install it."
}

# The platform's name in the wasm-bindgen project's releases.
release_platform() {
  case "$(uname -sm)" in
    "Linux x86_64") echo x86_64-unknown-linux-musl ;;
    "Linux aarch64") echo aarch64-unknown-linux-gnu ;;
    "Darwin x86_64") echo x86_64-apple-darwin ;;
    "Darwin arm64") echo aarch64-apple-darwin ;;
    *) return 1 ;;
  esac
}

# download_wasm_bindgen VERSION
download_wasm_bindgen() {
  local platform releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download
  platform=$(release_platform) &&
    from_archive "wasm-bindgen-cli-$1" wasm-bindgen "$releases/$1/wasm-bindgen-$1-$platform.tar.gz"
}

# compile_wasm_bindgen VERSION
compile_wasm_bindgen() {
  # It runs on every edit, so the two crates that do its work are optimised. Its default feature is
  # TLS, which is slow to compile and serves only remote WebDrivers.
  from_cargo wasm-bindgen-cli "$1" wasm-bindgen --no-default-features \
    --config profile.dev.package.walrus.opt-level=1 --config profile.dev.package.wasmparser.opt-level=1
}

# The command must match the crate exactly.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  { usable wasm-bindgen "=$version" && has wasm-bindgen-test-runner; } ||
    from_cache "wasm-bindgen-cli-$version" wasm-bindgen ||
    download_wasm_bindgen "$version" ||
    compile_wasm_bindgen "$version" ||
    die "This needs wasm-bindgen-cli $version, and could not install it."
}

need_mdbook() {
  usable mdbook "$OLDEST_MDBOOK" || from_anywhere mdbook "$MDBOOK_VERSION" ||
    die "This needs mdBook $OLDEST_MDBOOK or later, and could not install it."
}

# shellcheck disable=SC2034 # examples/build reads these.
VENV_REMEDY="Put python3 $OLDEST_VENV_PYTHON or later on PATH, with venv and pip. On Debian and Ubuntu: sudo apt-get install python3-venv"

# Exports SITE_PYTHON, a Python that has MkDocs and Sphinx, or fails.
find_site_builders() {
  local folder="mkdocs-$MKDOCS_VERSION-material-$MATERIAL_VERSION-sphinx-$SPHINX_VERSION"
  usable python3 "$OLDEST_VENV_PYTHON" &&
    from_pip "$folder" "mkdocs==$MKDOCS_VERSION" "mkdocs-material==$MATERIAL_VERSION" "sphinx==$SPHINX_VERSION" &&
    export SITE_PYTHON="$CACHE/$folder/bin/python3"
}

# The quick ones go first, so that a refusal does not come after minutes of compiling.
need_package_tools() {
  need_rust
  need_node
  need_wasm_opt
  need_wasm_bindgen
}

need_quick_build_tools() {
  need_rust
  need_node
  need_wasm_bindgen
  need_trunk
}

need_build_tools() {
  need_package_tools
  need_trunk
}

# A panic's message names its source file. In a release, that should not show the builder's home folder.
hide_build_paths() {
  local flag flags=""
  for flag in ${RUSTFLAGS:-}; do flags+="$flag"$'\x1f'; done
  # The encoded form allows spaces in the path.
  export CARGO_ENCODED_RUSTFLAGS="$flags--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
}
