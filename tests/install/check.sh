#!/usr/bin/env bash
# Installs Turnery in a clean Debian 12 root, then plays there as an ordinary user with no network.
# Takes a deb, or a folder that holds turnery and turnery-cli. Run it with `cargo xtask install-check`.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
what=$(realpath --canonicalize-existing "${1:?name a deb, or a folder of binaries}")
roots=/var/tmp/turnery-roots
# What the README's set-up leaves for binaries that were built from source.
libraries=(libwebkit2gtk-4.1-0 libasound2 libgl1-mesa-dri)

# Whatever is mounted or started in there ends with it, however it ends.
apart() { unshare --mount --pid --fork --kill-child --mount-proc "$@"; }

# /proc is read-only, since some packages set the kernel's options as they are installed.
in_root() {
  # shellcheck disable=SC2016
  apart sh -c 'mount -t proc -o ro proc "$0/proc" && exec chroot "$0" "$@"' "$root" \
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "$@"
}

install_packages() {
  in_root apt-get update -qq
  in_root apt-get install -qq --no-install-recommends -o Dpkg::Use-Pty=0 \
    -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
}

if [[ -d $what ]]; then
  ls "$what"/turnery{,-cli} >/dev/null
else
  dpkg-deb --show "$what"
fi

mkdir -p "$roots"
if [[ ! -d $roots/base ]]; then
  rm -rf "$roots/base.new"
  apart debootstrap --variant=minbase bookworm "$roots/base.new"
  mv "$roots/base.new" "$roots/base"
fi
root=$(mktemp --directory "$roots/check.XXXX")
trap 'rm -rf --one-file-system "$root"' EXIT
cp --archive "$roots/base/." "$root"
cp --remove-destination /etc/resolv.conf "$root/etc"
in_root useradd --create-home player

echo "Installing in $root"
if [[ -d $what ]]; then
  install "$what"/turnery{,-cli} "$root/usr/local/bin"
  install_packages "${libraries[@]}"
  # `cargo install` adds no desktop entry, so a link is the app's argument.
  opener=turnery
else
  install --mode=644 "$what" "$root/tmp/turnery.deb"
  install_packages /tmp/turnery.deb
  opener=xdg-open
fi

screenshots=$here/../screenshots
install --directory --owner="${SUDO_UID:-0}" "$screenshots"
apart --net "$here/play.sh" "$root" "$opener" "$(realpath "$screenshots")"
