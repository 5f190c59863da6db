# shellcheck shell=bash
# Keeps the list of what scripts/test leaves out.

skipped=""
# Read by tests/support/skip.js, so that a test never starts a program that was passed over here.
export KNIGHT_LACKS=""

# skip NEED TESTS REMEDY
skip() {
  [ -z "${KNIGHT_SKIP_NOTHING:-}" ] || die "KNIGHT_SKIP_NOTHING is set, but this would skip $2. $3"
  KNIGHT_LACKS="$KNIGHT_LACKS $1"
  skipped="$skipped  - $2. $3"$'\n'
}

available() { [[ "$KNIGHT_LACKS " != *" $1 "* ]]; }

report_skips() {
  [ -n "$skipped" ] || return 0
  say "SKIPPED:"
  printf '%s' "$skipped" >&2
}
