# shellcheck shell=bash
# Source this as root on a Debian machine that reaches no container registry. It leaves
# DOCKER_HOST pointing at a live engine, BOTYARD_BASE_IMAGE naming a stand-in for the official
# Node image, and a function `stop_engine` for the caller's exit trap.

engine_pid=
engine_folder=

engine_answers() {
  timeout 10 docker version >/dev/null 2>&1
}

apt_install() {
  apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

start_engine() {
  command -v dockerd >/dev/null || apt_install docker.io || return
  # Always a new folder, since a killed run leaves locks, mounts and perhaps a live engine in its
  # own. It is directly in /tmp because the paths of the sockets below it have a length limit.
  engine_folder=$(mktemp -d /tmp/engine.XXXXXX) || return
  export DOCKER_HOST="unix://$engine_folder/docker.sock"
  dockerd --host "$DOCKER_HOST" --data-root "$engine_folder/data" \
    --exec-root "$engine_folder/exec" --pidfile "$engine_folder/pid" \
    --iptables=false --ip-forward=false --ip-masq=false --bridge=none \
    </dev/null >"$engine_folder/log" 2>&1 &
  engine_pid=$!
  for _ in $(seq 120); do
    engine_answers && return
    kill -0 "$engine_pid" 2>/dev/null || break
    sleep 0.5
  done
  echo "The Docker engine did not start:" >&2
  tail -n 30 "$engine_folder/log" >&2
  stop_engine
  return 1
}

stop_engine() {
  [ -n "$engine_pid" ] || return 0
  kill "$engine_pid" 2>/dev/null || true
  wait "$engine_pid" 2>/dev/null || true
  engine_pid=
  # The engine leaves its network namespace, and sometimes its data folder, mounted.
  findmnt -rno TARGET | grep "^$engine_folder/" | sort -r | xargs -r umount || true
  rm -rf --one-file-system "$engine_folder" || true
}

# Debian with Node 22 in /usr/local/bin, which is all that the Dockerfile asks of its base.
make_base_image() (
  scratch=$(mktemp -d) || exit
  trap 'rm -rf --one-file-system "$scratch"' EXIT
  command -v mmdebstrap >/dev/null || apt_install mmdebstrap || exit
  # shellcheck source=/dev/null
  . /etc/os-release
  mmdebstrap --quiet --variant=apt --include=ca-certificates "$VERSION_CODENAME" \
    "$scratch/base.tar" || exit
  micromamba create --quiet --yes --prefix "$scratch/opt/node" --channel conda-forge nodejs=22 ||
    exit
  mkdir -p "$scratch/usr/local/bin"
  ln -s /opt/node/bin/{node,npm,npx} "$scratch/usr/local/bin/"
  tar --append --file "$scratch/base.tar" --directory "$scratch" \
    ./opt/node ./usr/local/bin/{node,npm,npx} &&
    docker import "$scratch/base.tar" "$BOTYARD_BASE_IMAGE"
)

export BOTYARD_BASE_IMAGE="${BOTYARD_BASE_IMAGE:-botyard-base:local}"
{ engine_answers || start_engine; } &&
  { docker image inspect "$BOTYARD_BASE_IMAGE" >/dev/null 2>&1 || make_base_image; }
