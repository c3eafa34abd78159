# shellcheck shell=bash disable=SC2034
# What the scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
drivers=${CLGAUNTLET_DRIVERS:-${XDG_CACHE_HOME:-$HOME/.cache}/clgauntlet/drivers}
debian13_tree=$drivers/debian13

as_root=(env DEBIAN_FRONTEND=noninteractive)
[[ $EUID -eq 0 ]] || as_root=(sudo "${as_root[@]}")

# Lets two checkouts share the compiler cache.
export CCACHE_BASEDIR=$root

has_driver() { "$root/scripts/with-driver" "$1" true 2>/dev/null; }

# run_with_baseline DRIVER ARGUMENT...
run_with_baseline() {
  local lists=(--baseline "$root/baselines/$1.txt")
  if [[ -f $root/baselines/$1-flakes.txt ]]; then
    lists+=(--flakes "$root/baselines/$1-flakes.txt")
  fi
  "$root/scripts/with-driver" "$1" "$root/build/bin/clgauntlet" run "${lists[@]}" "${@:2}"
}

# A baseline has a comment for each cause, and then its cases. This prints the first case of each.
known_bugs() { awk -F, '/^#/ { is_first = 1 } /^[^#]/ && is_first { print $1; is_first = 0 }' "$root/baselines/$1.txt"; }
