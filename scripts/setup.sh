# shellcheck shell=bash
# Sourced by the other scripts, from the repository's root. `set_up PACKAGE...` installs what is
# missing on Debian and Ubuntu, and elsewhere names it.

RUST_VERSION=1.95
NODE_VERSION=22.20.0
BUILD_PACKAGES=(build-essential ca-certificates curl pkg-config libwebkit2gtk-4.1-dev)
# shellcheck disable=SC2034 # for the scripts that drive the window
WINDOW_PACKAGES=(webkit2gtk-driver xvfb xauth xdotool procps dbus locales)

cache=${XDG_CACHE_HOME:-$HOME/.cache}
# Outside the checkout, so that every clone shares one build of the dependencies.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/tagalong-build}
export PATH=$cache/tagalong-node/bin:$PATH:$HOME/.cargo/bin

stop() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# at_least FOUND WANTED
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

has_rust() { has cargo && at_least "$(rustc --version 2>/dev/null | cut -d' ' -f2)" "$RUST_VERSION"; }

has_node() { has npm && at_least "$(node --version | tr -d v)" 20.19; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

install_packages() {
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Debian's and Ubuntu's own Rust and Node.js are too old, so these come from their makers.
install_rust() {
  echo "Installing Rust $RUST_VERSION with rustup" >&2
  has rustup || curl --proto '=https' -fsS https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --default-toolchain "$RUST_VERSION"
  rustup toolchain install "$RUST_VERSION" --no-self-update
  export RUSTUP_TOOLCHAIN=$RUST_VERSION PATH=$HOME/.cargo/bin:$PATH
}

install_node() {
  local machine
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  echo "Installing Node.js $NODE_VERSION in $cache/tagalong-node" >&2
  mkdir -p "$cache/tagalong-node"
  curl --proto '=https' -fsS "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-linux-$machine.tar.gz" |
    tar -xz -C "$cache/tagalong-node" --strip-components 1
  hash -r
}

name_what_is_missing() {
  local missing=()
  has_rust || missing+=("  Rust $RUST_VERSION or later: https://rustup.rs")
  has_node || missing+=("  Node.js 20.19 or later, with npm: https://nodejs.org")
  if [ "$(uname)" = Linux ] && ! { has cc && pkg-config --exists webkit2gtk-4.1; } 2>/dev/null; then
    missing+=("  A C compiler, pkg-config and WebKitGTK 4.1: https://tauri.app/start/prerequisites/")
  fi
  [ ${#missing[@]} -eq 0 ] || stop "Install these, then run this again:" "${missing[@]}"
}

set_up() {
  if has apt-get; then
    install_packages "${BUILD_PACKAGES[@]}" "$@"
    has_rust || install_rust
    has_node || install_node
  fi
  name_what_is_missing
}

# python_with NAME PACKAGE... prints the Python of an environment that has those packages.
python_with() {
  local folder=$cache/tagalong-python-$1
  shift
  [ -x "$folder/bin/pip" ] || python3 -m venv "$folder" >&2
  "$folder/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
  echo "$folder/bin/python"
}

# The benchmarks' peers are several gigabytes, in an environment apart.
peers() { python_with bench torch transformers onnx onnxruntime xxhash; }

# Prints a folder that holds the recommended models and nothing else. Using them downloads and checks them.
recommended_models() {
  local folder=$cache/tagalong-bundled-models
  HF_HUB_CACHE=$folder cargo run --release --locked --bin tagalong-cli -- \
    simulate tests/fixtures/shop.csv --truth topic --runs 1 --budget 20 >&2 || return
  cp assets/models-notice.txt "$folder/NOTICE.txt" && echo "$folder"
}

# The Cargo feature for this machine's GPU, if it has one and can build for it.
gpu_feature() {
  if [ "$(uname -sm)" = "Darwin arm64" ]; then
    echo metal
  elif nvidia-smi -L >/dev/null 2>&1; then
    if has nvcc; then echo cuda; else echo "To use the GPU, install the CUDA toolkit (nvcc)." >&2; fi
  fi
}

on_virtual_screen() {
  local tool
  for tool in WebKitWebDriver xvfb-run xdotool pgrep dbus-run-session; do
    has "$tool" || stop "The window was not driven: that needs Linux with $tool."
  done
  xvfb-run -a -s '-screen 0 1920x1200x24' dbus-run-session -- "$@"
}
