#!/bin/sh
# Makes a copy of a user's image fit to be a box. Botyard runs it as root, with no network.
# Usage: fit-image.sh THEIR_PATH [glibc]
set -eu
standard=/usr/local/bin:/usr/bin:/bin

lacks() {
  echo "The image lacks $1." >&2
  exit 1
}

PATH=$standard
for tool in bash cat chmod dirname grep ln mkdir rm seq sleep tar timeout; do
  command -v "$tool" >/dev/null || lacks "$tool in $standard"
done

# A box mounts these empty, and a mount would follow a link.
rm -rf /work /home/builder /tmp
mkdir -p /work /home/builder /tmp

node=$(PATH=$1:$standard node -p process.execPath) || lacks "a node on its PATH that runs"
ln -s "$node" /opt/botyard/bin/node

replace_ids() {
  kept=$(grep -Ev '^(builder|relay):|^[^:]*:[^:]*:100[01]:' "$1" 2>/dev/null || :)
  printf '%s\n' "$kept" "$2" "$3" >"$1"
}
replace_ids /etc/group builder:x:1000: relay:x:1001:
replace_ids /etc/passwd "builder:x:1000:1000::/home/builder:$(command -v bash)" \
  relay:x:1001:1001::/:/bin/false

"$node" -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' ||
  lacks "Node 22 or later: it has $("$node" --version)"
"$node" -e '
  const asRelay = { uid: 1001, gid: 1001 };
  const { status } = child_process.spawnSync(process.execPath, ["--version"], asRelay);
  process.exit(status ?? 1);' || lacks "a node that every user can run: only some can run $node"
[ "${2-}" != glibc ] ||
  "$node" -e 'process.exit(process.report.getReport().header.glibcVersionRuntime ? 0 : 1)' ||
  lacks "glibc, which the coding agent needs"
