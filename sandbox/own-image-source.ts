import type Docker from "dockerode";
import { InputError } from "../domain/input-error.js";
import { refusalStatus, unlessMissing } from "./engine.js";
import { followProgress } from "./image-build.js";

/** Finds a user's image in the engine, and pulls it only if it is not there. */
export async function findOwnImage(
  docker: Docker,
  name: string,
  report: (line: string) => void,
): Promise<Docker.ImageInspectInfo> {
  const image = docker.getImage(name);
  const refuse = (reason: string): never => {
    throw new InputError(
      `The image ${name} is not in the Docker engine, and could not be pulled: ${reason.trim()}\n` +
        "Build it, or fetch it with `docker pull` if its registry needs a login.",
    );
  };
  try {
    const local = await image.inspect().catch(unlessMissing);
    if (local) return local;
    report(`Pulling the image ${name}`);
    const { failure } = await followProgress(docker, await docker.pull(name), report);
    return failure ? refuse(failure) : await image.inspect();
  } catch (error) {
    if (error instanceof Error && refusalStatus(error)) refuse(error.message);
    throw error;
  }
}
