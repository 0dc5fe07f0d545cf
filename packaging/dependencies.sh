# shellcheck shell=bash
# What run_tests.sh needs, and how it gets what is missing: from conda-forge into the cache folder if there is a conda,
# else with apt, else by telling the user. The program installs compilers from conda-forge by itself.
: "${cache:?}"

say() { echo "run_tests.sh: $*" >&2; }
stop() {
  say "$*"
  exit 2
}
has() { command -v "$1" >/dev/null; }

conda=$(command -v micromamba mamba conda | head -n 1 || true)

newest_llvm_folder() { printf '%s\n' /usr/lib/llvm-*/bin | sort -V | tail -n 1; }
has_llvm_tool() { has "$1" || compgen -G "/usr/lib/llvm-*/bin/$1" >/dev/null; }
has_lit() { has_llvm_tool lit || compgen -G '/usr/lib/llvm-*/build/utils/lit/lit.py' >/dev/null; }
has_library() { has pkg-config && pkg-config --exists "$1"; }
has_recent_clang() { compgen -G '/usr/lib/llvm-1[6-9]/bin/clang' >/dev/null || compgen -G '/usr/lib/llvm-[2-9]?/bin/clang' >/dev/null; }
has_hip() { [[ -e ${ROCM_PATH:-/opt/rocm}/include/hip/hip_runtime.h ]] || has hipcc; }
has_nvcc() { has nvcc || compgen -G '/usr/local/cuda*/bin/nvcc' >/dev/null; }

# Usage: need "CONDA PACKAGES" "APT PACKAGES" TEST...; @ in an apt name stands for the newest LLVM release.
need() {
  local conda_names apt_names
  read -ra conda_names <<<"$1"
  read -ra apt_names <<<"$2"
  shift 2
  "$@" && return
  missing_conda+=("${conda_names[@]}")
  missing_apt+=("${apt_names[@]}")
}

list_missing_tools() {
  missing_conda=() missing_apt=()
  need "gcc=12 gxx=12 binutils sysroot_linux-64=2.28" "g++" has g++
  need cmake cmake has cmake
  need ninja ninja-build has ninja
  need python python3 has python3
  need "pkg-config glib expat zlib" "pkg-config libglib2.0-dev" has_library 'glib-2.0 >= 2.74'
  need "pkg-config jansson" "pkg-config libjansson-dev" has_library jansson
  need lit llvm-@-tools has_lit
  need llvmdev llvm-@-tools has_llvm_tool FileCheck
}

list_missing_linters() {
  missing_conda=() missing_apt=()
  need "pytest pytest-xdist pyyaml" "python3-pytest python3-pytest-xdist python3-yaml" has pytest
  # Formatting differs between releases, so the release is pinned.
  need "clang=22 clang-tools=22" "clang-format-@ clang-tidy-@" has clang-tidy-22
  need mypy mypy has mypy
  need shellcheck shellcheck has shellcheck
  need ruff "" has ruff
  need actionlint "" has actionlint
}

# A prefix counts once its receipt, which lists its packages, is written.
create_prefix() (
  local prefix=$1 earlier=() log
  mkdir -p "$cache"
  exec 9<"$cache" && flock 9
  [[ ! -e $prefix/.installed ]] || mapfile -t earlier <"$prefix/.installed"
  mapfile -t wanted < <(printf '%s\n' "${earlier[@]}" "${missing_conda[@]}" | sort -u)
  [[ ${wanted[*]} != "${earlier[*]}" ]] || return 0
  say "installing ${wanted[*]} into $prefix"
  trap '[[ -e $prefix/.installed ]] || rm -rf "$prefix"' EXIT
  trap 'exit 130' INT TERM HUP
  rm -rf "$prefix"
  export MAMBA_ROOT_PREFIX=$cache/conda CONDA_PKGS_DIRS=$cache/conda/pkgs CONDA_REGISTER_ENVS=false
  # Not --quiet: mamba and micromamba would then not say why they failed.
  log=$("$conda" create --yes --override-channels --channel conda-forge --prefix "$prefix" "${wanted[@]}" 2>&1) ||
    stop "the install failed: $log"
  printf '%s\n' "${wanted[@]}" >"$prefix/.installed"
)

use_prefix() {
  [[ -e $1/.installed ]] || return 0
  PATH=$PATH:$1/bin:$1/libexec/llvm
  export PKG_CONFIG_PATH=$1/lib/pkgconfig:$1/share/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
}

# An active conda environment's C compiler, which comes with its nvcc, cannot use the system's libraries.
avoid_active_conda_compiler() {
  [[ ${CONDA_PREFIX:-} && $(command -v "${CC:-cc}") == "$CONDA_PREFIX"/* ]] || return 0
  local other
  other=$(type -ap cc | grep -vF -m 1 "$CONDA_PREFIX/") || return 0
  export CC=$other
  unset CFLAGS CPPFLAGS LDFLAGS CMAKE_PREFIX_PATH
}

apt_has() { [[ $(apt-cache policy "$1") =~ Candidate:\ [0-9] ]]; }

apt_install() {
  local as_root=() release packages
  ((EUID == 0)) || as_root=(sudo)
  has sudo || ((EUID == 0)) || as_root=(false)
  say "installing with apt; with micromamba, mamba or conda on PATH, set-up needs no root"
  "${as_root[@]}" apt-get update -qq || true
  release=$(apt-cache search --names-only '^llvm-[0-9]+-tools$' | grep -oE '^llvm-[0-9]+' | cut -d - -f 2 | sort -n | tail -n 1) || true
  has_recent_clang || missing_apt+=(clang-@ lld-@ clang-tools-@ llvm-@)
  has_hip || ! apt_has hipcc || missing_apt+=(hipcc libamdhip64-dev rocm-device-libs)
  has_nvcc || ! apt_has nvidia-cuda-toolkit || missing_apt+=(nvidia-cuda-toolkit)
  mapfile -t packages < <(printf '%s\n' "${missing_apt[@]//@/${release:-19}}" | sort -u)
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null ||
    stop "as root, run: apt-get update && apt-get install --no-install-recommends ${packages[*]}"
}

# Usage: provide PREFIX-NAME LISTING-FUNCTION
provide() {
  use_prefix "$cache/$1"
  "$2"
  if [[ $conda ]]; then
    ((${#missing_conda[@]})) || return 0
    create_prefix "$cache/$1"
    use_prefix "$cache/$1"
  elif has apt-get; then
    [[ $1 != tools ]] || has clang || has_recent_clang || missing_apt+=(clang-@)
    ((${#missing_apt[@]} == 0)) || apt_install
  elif ((${#missing_conda[@]})); then
    stop "put micromamba, mamba or conda on PATH, or install these (by their conda-forge names): ${missing_conda[*]}"
  fi
}

provide_tools() {
  provide tools list_missing_tools
  list_missing_tools
  ((${#missing_conda[@]} == 0)) ||
    stop "still missing or too old: ${missing_conda[*]}; with micromamba, mamba or conda on PATH, set-up gets its own"
}

provide_linters() { provide linters list_missing_linters; }
