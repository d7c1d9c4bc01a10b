#!/usr/bin/env bash
# The second half of check.sh, in namespaces of its own. Only the display is outside the root.
set -euo pipefail

root=$1 opener=$2 screenshots=$3
seed=1234

mkdir -p /tmp/.X11-unix
mount -t tmpfs tmpfs /tmp/.X11-unix
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/dev/shm"

player() {
  chroot --userspec=player:player "$root" env -i --chdir=/home/player HOME=/home/player \
    PATH=/usr/local/bin:/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" DBUS_SESSION_BUS_ADDRESS="$bus" "$@"
}

capture() { import -window root "$screenshots/installed-$1.png"; }

wait_for() {
  local what=$1 deadline=$((SECONDS + 180))
  shift
  until "$@"; do
    if ((SECONDS > deadline)); then
      capture failure
      echo "Timed out waiting for $what. See $screenshots/installed-failure.png" >&2
      exit 1
    fi
    sleep 0.5
  done
}

measure() { identify -format "$2" "$screenshots/installed-$1.png[$3]"; }

# Flat panels and text have a few hundred colours; a lit solid has far more.
is_drawn() { capture "$1" && (($(measure "$1" %k 500x400+250+200) > 1000)); }

# The screen lags behind the app, so the header must mark another room than in screenshot $2.
has_replaced() {
  is_drawn "$1" && [[ $(measure "$1" %# 400x50+0+0) != "$(measure "$2" %# 400x50+0+0)" ]]
}

is_in_room() { grep -qs "\"page\": \"$1\"" "$root/home/player/.local/share/app.turnery/preferences.json"; }

has_finished() { [[ -n $(player turnery-cli library runs) ]]; }

read -r display < <(Xvfb -displayfd 1 -screen 0 1180x780x24 -nolisten tcp)
export DISPLAY=:$display
bus=
read -r bus < <(player dbus-daemon --session --nofork --print-address)

player "$opener" "turnery://cohesion?seed=$seed&k=4&level=1" &
wait_for "the board" is_drawn ready
xdotool mousemove 590 60 key Return
for direction in Left Up Right Down; do
  xdotool key --delay 200 space "$direction" "$direction" "$direction" "$direction"
done
wait_for "the game" is_drawn cohesion
# Left alone, the run ends on three strikes.
wait_for "the end of the run" has_finished
run=$(player turnery-cli library runs)
verdict=$(player turnery-cli cohesion verify - <<<"$run")
echo "The library has this run: $verdict"
if [[ $run != *"\"seed\":$seed,"* || $run != *'"place"'*'"place"'* ]]; then
  echo "It is not the link's game with two pieces placed: $run" >&2
  exit 1
fi

previous=cohesion
for room in cube bookcase; do
  player "$opener" "turnery://$room"
  wait_for "the $room room" is_in_room "$room"
  wait_for "the $room" has_replaced "$room" "$previous"
  previous=$room
done
echo "All three rooms opened. Their screenshots are $screenshots/installed-*.png"
