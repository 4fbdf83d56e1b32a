import { dockerSandbox } from "../sandbox/docker-sandbox.js";
import { engineStatus, getDockerUrl } from "../sandbox/engine.js";
import { hasImage } from "../sandbox/image.js";
import { processSandbox } from "../sandbox/process-sandbox.js";
import type { Sandbox, SandboxKind } from "../sandbox/sandbox.js";

const caveat = "the process sandbox, which isolates nothing";

/** Only our own builders and bots run outside Docker without being asked to. */
export async function chooseSandbox(
  asked: SandboxKind | undefined,
  onlyOurCode: boolean,
  note: (line: string) => void,
): Promise<Sandbox> {
  if (asked === "process") {
    note(`Using ${caveat}.`);
    return processSandbox();
  }
  if (asked === "docker" || !onlyOurCode) return dockerSandbox();
  if (!(await engineStatus()).reachable) {
    note(`No Docker engine answers, so this run uses ${caveat}.`);
    note(`To get Docker, see ${getDockerUrl} and then run \`botyard image\`.`);
    return processSandbox();
  }
  if (await hasImage()) return dockerSandbox();
  note(`The Docker image has not been built, so this run uses ${caveat}.`);
  note("To use Docker, run `botyard image` once, or add --sandbox docker.");
  return processSandbox();
}
