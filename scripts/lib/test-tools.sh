# shellcheck shell=bash
# Finds or installs what only some tests need. Each want_* skips those tests if it cannot.

want_cases() {
  export KNIGHT_CASES="${KNIGHT_CASES:-$PWD/../shared/cases}"
  [ -d "$KNIGHT_CASES" ] ||
    skip cases "the tests against published answers" "Set KNIGHT_CASES to a folder of them; $KNIGHT_CASES is absent."
}

want_chromium() {
  # It only saves time, so nothing is skipped without it. A browser that the user names is used throughout.
  [ -n "${CHROMIUM:-}" ] || find_headless_shell || true
  find_chromium || skip chromium "every test in Chromium" "$CHROMIUM_REMEDY"
}

want_drivers() {
  if available chromium && ! find_chromedriver; then
    skip chromedriver "the wasm tests" \
      "Run \`npx @puppeteer/browsers install chromedriver@$(chromium_major)\`, and set CHROMEDRIVER to the path that it prints."
  fi
  if ! find_firefox; then
    skip firefox "Firefox in tests/engines" "Install Firefox $OLDEST_FIREFOX or later, not as a snap, or set FIREFOX to its path."
  elif ! find_geckodriver; then
    skip geckodriver "Firefox in tests/engines" "Put geckodriver $OLDEST_GECKODRIVER or later on PATH."
  fi
  find_webkit ||
    skip WebKitWebDriver "WebKit in tests/engines" "It runs only on Linux: sudo apt-get install webkit2gtk-driver xvfb xauth"
}

# want_compiler LANGUAGE PROGRAM OLDEST PACKAGE
want_compiler() {
  usable "$2" "$3" || { from_apt "$4" && usable "$2" "$3"; } ||
    skip "$2" "the $1 listings" "Put $2 $3 or later on PATH. On Debian and Ubuntu: sudo apt-get install $4"
}

want_compilers() {
  want_compiler Java javac "$OLDEST_JDK" default-jdk-headless
  want_compiler C++ g++ "$OLDEST_GXX" g++
  want_compiler Python python3 "$OLDEST_PYTHON" python3
}

want_site_builders() {
  find_site_builders || skip venv "the MkDocs and Sphinx examples" "$VENV_REMEDY"
}

# find_component SUBCOMMAND COMPONENT
find_component() {
  cargo "$1" --version >/dev/null 2>&1 || { has rustup && rustup component add "$2" >&2 && cargo "$1" --version >/dev/null 2>&1; }
}

find_actionlint() {
  usable actionlint "$OLDEST_ACTIONLINT" || from_conda "actionlint-$ACTIONLINT_VERSION" "actionlint=$ACTIONLINT_VERSION"
}

want_rust_linters() {
  find_component fmt rustfmt || skip rustfmt "the check of Rust's formatting" "Install rustfmt for this Rust."
  find_component clippy clippy || skip clippy-driver "Rust's lints and the Rust listings" "Install clippy for this Rust."
}

want_actionlint() {
  find_actionlint ||
    skip actionlint "the check of the GitHub workflows" "Put actionlint $OLDEST_ACTIONLINT or later on PATH, or install micromamba."
}
