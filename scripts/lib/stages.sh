# shellcheck shell=bash
# Runs the stages of scripts/test and times them. One at a time may run in the background.

BACKGROUND_LOG=target/background.log
TIMES=target/stage-times.log
background=""
mkdir -p target
: >$TIMES

# stage NAME COMMAND...
stage() {
  say "$1"
  local status TIMEFORMAT="%0R %0U %0S $1"
  # A stage that fails is timed too. With `||`, the shell would go on past a failure inside it.
  set +e
  # `time` writes to the standard error, which the command must still have.
  { time (set -e; "${@:2}" 2>&3 3>&-); } 3>&2 2>>$TIMES
  status=$?
  set -e
  return $status
}

# start_stage NAME COMMAND...
start_stage() {
  # A process group of its own, so that stop_background reaches its children too.
  set -m
  stage "$@" </dev/null >$BACKGROUND_LOG 2>&1 &
  background=$!
  set +m
}

# Waits for the stage in the background, prints what it printed, and fails if it failed.
finish_stage() {
  local status=0
  wait "$background" || status=$?
  background=""
  echo "$(<$BACKGROUND_LOG)"
  return $status
}

# For a run that ends early. What the stage has printed may hold a failure too.
stop_background() {
  [ -n "$background" ] || return 0
  kill -- "-$background" 2>/dev/null || true
  echo "$(<$BACKGROUND_LOG)"
}

report_times() {
  local elapsed user system name
  [ -s $TIMES ] || return 0
  say "Seconds. Stages overlap, and CPU time leaves out most of a browser's."
  {
    printf '%7s %5s\n' Elapsed CPU
    while read -r elapsed user system name; do printf '%7d %5d  %s\n' "$elapsed" $((user + system)) "$name"; done <$TIMES
    printf '%7d %5s  %s\n' $SECONDS "" "In all"
  } >&2
}
