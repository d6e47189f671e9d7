#!/bin/sh
# Installs the programs that `make test-full` drives, where they are missing (Debian).
set -eu
PATH="$PATH:/usr/games:/usr/sbin"
missing=""
for pair in inetutils-telnet:inetutils-telnet tt++:tintin++ tf5:tf5 plink:putty-tools \
    chromium:chromium firefox-esr:firefox-esr WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb \
    xauth:xauth git:git nginx:nginx-light node:nodejs npm:npm; do
    command -v "${pair%%:*}" >/dev/null || missing="$missing ${pair#*:}"
done
[ -e /usr/share/i18n/locales/de_DE ] || missing="$missing locales"
[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "make test-full needs these programs; please install them:$missing" >&2
    exit 1
fi
[ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing fonts-dejavu-core
