# shellcheck shell=bash
# What every script starts with. All of the shell here must run in bash 3.2 with BSD tools, as on macOS.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

say() { printf '\n==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# By convention any text but the empty one means yes. Trunk stops at any but "true" and "false",
# and at a TRUNK_COLOR beside it.
if [ -n "${NO_COLOR:-}" ]; then
  export NO_COLOR=true
  unset TRUNK_COLOR
else
  unset NO_COLOR
fi

source scripts/lib/versions.sh
source scripts/lib/install.sh
source scripts/lib/build-tools.sh
source scripts/lib/browsers.sh
