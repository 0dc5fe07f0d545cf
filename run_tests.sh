#!/usr/bin/env bash
# Sets up whatever is missing, builds gpuconform, and runs the suite.
#   ./run_tests.sh [OPTIONS OF gpuconform run]
#   ./run_tests.sh --self-test [OPTIONS OF pytest]    the project's own tests and linters instead
#   ./run_tests.sh --setup                            only set up and build
#   ./run_tests.sh --build                            the same, without looking for compilers
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gpuconform
mode=${1:-}
if [[ $mode == --help || $mode == -h ]]; then
  sed -n '2,6s/^# //p' "$0"
  exit
fi

# shellcheck source=packaging/dependencies.sh
source "$root/packaging/dependencies.sh"

build=${GPUCONFORM_BUILD:-$root/build}
mkdir -p "$build" 2>/dev/null || true
[[ -w $build ]] || build=$cache/build-$(cksum <<<"$root" | cut -d ' ' -f 1)

# Usage: build_in FOLDER "TARGETS" [CMAKE OPTIONS]. Prints only if it fails.
build_in() (
  local folder=$1 targets log
  read -ra targets <<<"$2"
  shift 2
  mkdir -p "$folder"
  exec 9<"$folder" && flock 9
  if [[ ! -e $folder/build.ninja ]]; then
    say "building in $folder"
    log=$(cmake -S "$root" -B "$folder" -G Ninja "$@" 2>&1) || stop "$log"
  fi
  log=$(cmake --build "$folder" --target "${targets[@]}" -- --quiet 2>&1) || stop "$log"
)

provide_tools
[[ $mode != --self-test ]] || provide_linters
avoid_active_conda_compiler
build_in "$build" all

case $mode in
--build) ;;
--setup)
  "$build/gpuconform" toolchains install
  ;;
--self-test)
  "$build/gpuconform" toolchains install
  build_in "$build/sanitized" "all unit-tests" -DGPUCONFORM_SANITIZE=ON
  cd "$root"
  export GPUCONFORM_BUILD=$build GPUCONFORM=$build/sanitized/gpuconform PYTHONDONTWRITEBYTECODE=1
  PATH=$PATH:$(newest_llvm_folder)
  exec pytest --quiet --numprocesses=auto "${@:2}"
  ;;
*)
  exec "$build/gpuconform" run "$@"
  ;;
esac
