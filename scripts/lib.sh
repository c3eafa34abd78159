# shellcheck shell=bash disable=SC2034
# What the scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
drivers=${CLGAUNTLET_DRIVERS:-${XDG_CACHE_HOME:-$HOME/.cache}/clgauntlet/drivers}
debian12_tree=$drivers/debian12
debian13_tree=$drivers/debian13
arm64_tree=$drivers/arm64

as_root=(env DEBIAN_FRONTEND=noninteractive)
[[ $EUID -eq 0 ]] || as_root=(sudo "${as_root[@]}")

# Lets two checkouts share the compiler cache.
export CCACHE_BASEDIR=$root

has_driver() { "$root/scripts/with-driver" "$1" true 2>/dev/null; }

# run_with_baseline DRIVER[@SET] ARGUMENT...
run_with_baseline() {
  local baseline kind list lists=()
  if baseline=$("$root/scripts/baseline" "$1"); then
    lists=(--baseline "$baseline")
    # An instruction set that has no list of its own takes the driver's.
    for kind in flakes skips; do
      for list in "${baseline%.txt}-$kind.txt" "${baseline%@*}-$kind.txt"; do
        if [[ -f $list ]]; then
          lists+=("--$kind" "$list")
          break
        fi
      done
    done
  else
    echo "Running without one, so every fault of this driver counts as a new failure." >&2
  fi
  "$root/scripts/with-driver" "$1" "$root/build/bin/clgauntlet" run "${lists[@]}" "${@:2}"
}

# A baseline has a comment for each cause, and then its cases. This prints the first case of each.
known_bugs() {
  local baseline
  baseline=$("$root/scripts/baseline" "$1" 2>/dev/null) || return 0
  awk -F, '/^#/ { is_first = 1 } /^[^#]/ && is_first { print $1; is_first = 0 }' "$baseline"
}
