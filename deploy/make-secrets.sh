#!/bin/sh
# Makes the passwords that docker-compose.yml reads, and keeps any that are already there.
set -eu
folder="$(dirname "$0")/secrets"
mkdir -p "$folder"
chmod 700 "$folder"
for name in postgres-password redis-password; do
    [ -s "$folder/$name" ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$folder/$name"
    chmod 644 "$folder/$name" # Each container reads it as its own user. The folder keeps other people out.
done
