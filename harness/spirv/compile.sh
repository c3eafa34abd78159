#!/bin/sh
# The default compiler of --delivery spirv: the newest Clang that has an llvm-spirv of its own version.
# It is called as docs/spirv.md says of any compiler. Without arguments it names its tools.
set -eu

version=30
until command -v "clang-$version" >/dev/null && command -v "llvm-spirv-$version" >/dev/null; do
  version=$((version - 1))
  if [ "$version" -lt 15 ]; then
    echo "clang-N and llvm-spirv-N are not both on PATH, for any N from 15 on."
    echo "Install them (scripts/install-deps spirv), or give --spirv-compiler."
    exit 1
  fi
done
if [ $# -eq 0 ]; then
  "clang-$version" --version | head -n 1
  ls -lLn --full-time "$(command -v "llvm-spirv-$version")"
  exit
fi
source=$1
module=$2
shift 2

# These tools know OpenCL C up to 3.0, and have the additions of 3.1 as extensions.
for option; do
  shift
  [ "$option" != -cl-std=CL3.1 ] || option=-cl-std=CL3.0
  set -- "$@" "$option"
done
[ "$version" -gt 15 ] || set -- -Xclang -no-opaque-pointers "$@"
[ "$CLGAUNTLET_ADDRESS_BITS" = 64 ] && target=spir64 || target=spir
# From 1.4 on a kernel has to list all the variables that it uses, and llvm-spirv 15 leaves some out.
case $CLGAUNTLET_SPIRV_VERSION in
  1.[0-2]) newest=$CLGAUNTLET_SPIRV_VERSION ;;
  *) newest=1.3 ;;
esac

features=-all
instructions=-all
set -f
for name in $CLGAUNTLET_FEATURES; do
  features=$features,+$name
done
for name in $CLGAUNTLET_SPIRV_EXTENSIONS; do
  case $name in
    *_float16_add) ;;         # llvm-spirv 15 does not know it.
    *_no_integer_wrap_*) ;;   # It would pass on what Clang assumes, and only the driver is to optimise.
    *) instructions=$instructions,+$name ;;
  esac
done

# From standard input, so that no message holds a path that differs from run to run.
"clang-$version" -c -x cl -target "$target" -emit-llvm -O0 -fno-crash-diagnostics -Xclang "-cl-ext=$features" "$@" \
  -o "$module.bc" - <"$source"
"llvm-spirv-$version" "--spirv-max-version=$newest" "--spirv-ext=$instructions" -o "$module" "$module.bc"
