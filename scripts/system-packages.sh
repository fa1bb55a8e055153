#!/bin/sh
# Installs, with apt or Homebrew, whichever of the named programs is missing.
set -eu

has() {
    case $1 in
    postgres) command -v pg_ctl || ls /usr/lib/postgresql/*/bin/pg_ctl ;;
    pgbouncer) command -v pgbouncer || ls /usr/sbin/pgbouncer ;;
    chromium) command -v chromium || command -v chromium-browser || command -v google-chrome ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

debian="" homebrew=""
for program; do
    has "$program" && continue
    case $program in
    swipl) debian="$debian swi-prolog-nox" homebrew="$homebrew swi-prolog" ;;
    postgres) debian="$debian postgresql" homebrew="$homebrew postgresql" ;;
    redis-server) debian="$debian redis-server" homebrew="$homebrew redis" ;;
    chromium)
        if grep -qs '^ID=debian' /etc/os-release; then
            debian="$debian chromium fonts-dejavu-core"
        else
            .venv/bin/playwright install chromium
        fi
        ;;
    *) debian="$debian $program" homebrew="$homebrew $program" ;;
    esac
done
[ -z "$debian" ] && exit 0

if command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && sudo="" || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $debian
elif command -v brew >/dev/null; then
    brew install $homebrew
else
    echo "Please install these, then try again:$debian" >&2
    exit 1
fi
