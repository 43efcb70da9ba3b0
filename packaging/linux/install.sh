#!/bin/sh
# Puts this folder's Reticent in the application menu and in ~/.local/bin, for this user.
# The folder itself stays where it is.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$data/icons/hicolor/scalable/apps

mkdir -p "$HOME/.local/bin" "$data/applications" "$icons"
ln -sf "$here/reticent" "$HOME/.local/bin/reticent"
cp "$here/reticent.svg" "$icons/"
# A menu may not have ~/.local/bin on its path.
{
  grep -v '^Exec=' "$here/reticent.desktop"
  printf 'Exec="%s/reticent"\n' "$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')"
} > "$data/applications/reticent.desktop"
echo "Reticent is in your application menu, and at $HOME/.local/bin/reticent."
