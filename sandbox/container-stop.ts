import type Docker from "dockerode";
import { builderUser, confinedContainer } from "./container-config.js";
import { removeContainer } from "./container-remove.js";
import { unlessMissing } from "./engine.js";

// `kill -1` reaches every process of this user in the box in one step, which no fork can outrun.
// The loop then waits for them to be gone, and with them their ports.
const script = `
for _ in $(seq 500); do
  kill -s KILL -- -1
  left=
  for process in /proc/[0-9]*; do
    [ "$process" != "/proc/$$" ] && [ -O "$process" ] && left=yes
  done
  [ -z "$left" ] && exit 0
  sleep 0.02
done
exit 1`;

/**
 * Tries to end every process of the builder, and resolves with whether none is left.
 *
 * An exec cannot start in a box that has run out of processes or memory. So this runs in a
 * short-lived container that shares the box's processes but not its limits.
 */
export async function killBuilderProcesses(
  docker: Docker,
  image: string,
  box: Docker.Container,
): Promise<boolean> {
  const config = confinedContainer(image, {
    Entrypoint: ["/bin/sh", "-c", script],
    User: builderUser,
    HostConfig: { PidMode: `container:${box.id}` },
  });
  const container = await docker.createContainer(config);
  try {
    // The container removes itself, so the wait for its exit code has to begin before it starts.
    const [result]: [{ StatusCode: number } | undefined, unknown] = await Promise.all([
      container.wait({ condition: "removed" }).catch(unlessMissing),
      container.start(),
    ]);
    return result?.StatusCode === 0;
  } finally {
    await removeContainer(container);
  }
}
