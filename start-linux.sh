#!/bin/sh
cd "$(dirname "$0")" || exit 1
if command -v node >/dev/null; then
  node run.js start "$@" && exit
else
  echo "Waybread needs Node.js. Install it from https://nodejs.org, then open this file again."
fi
# The window would close before anybody had read it.
echo "Press Enter to close."
read -r _
exit 1
