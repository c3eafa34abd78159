# shellcheck shell=bash disable=SC2034
# What the scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
conda_drivers=${CLGAUNTLET_DRIVERS:-${XDG_CACHE_HOME:-$HOME/.cache}/clgauntlet/drivers}

# Lets two checkouts share the compiler cache.
export CCACHE_BASEDIR=$root
