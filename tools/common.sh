# Shared by the scripts in this folder, which all run from the repository's root.
set -eu
cd "$(dirname "$0")/.."

say() { printf '%s\n' "$@" >&2; }

fail() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Refreshes apt's lists, for the sake of what is named.
apt_update() {
  if [ "$(id -u)" != 0 ] && ! have sudo; then
    fail "Installing $* needs root, and there is no sudo. As root, run:" \
      "  apt-get update && apt-get install $*"
  fi
  # One unreachable source need not stop an install from the others.
  as_root apt-get update -qq >&2 || say "apt-get update failed; trying the lists that are here."
}

apt_install() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove "$@" >&2
}
