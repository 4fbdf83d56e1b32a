import { stripVTControlCharacters } from "node:util";
import type Docker from "dockerode";
import { InputError } from "../domain/input-error.js";
import { unlessMissing } from "./engine.js";
import { sharedWork } from "./shared-work.js";

type Progress = { stream?: string; status?: string; id?: string; error?: string };

type Build = {
  tag: string;
  base?: string | undefined;
  /** What to tell the user if the build fails. */
  hint: string;
  offline?: true;
};

// Docker leaves these arguments out of the image, its history and its cache keys.
const proxyVariables = ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [
  name,
  name.toUpperCase(),
]);

const builds = sharedWork();

export async function imageExists(docker: Docker, tag: string): Promise<boolean> {
  return (await docker.getImage(tag).inspect().catch(unlessMissing)) !== undefined;
}

export function ensureBuilt(
  docker: Docker,
  tag: string,
  build: () => Promise<void>,
): Promise<void> {
  return builds(tag, async () => {
    if (!(await imageExists(docker, tag))) await build();
  });
}

export async function buildImage(
  docker: Docker,
  context: NodeJS.ReadableStream | Docker.ImageBuildContext,
  { tag, base, hint, offline }: Build,
  report: (line: string) => void,
): Promise<void> {
  const buildargs: Record<string, string> = base ? { BASE: base } : {};
  for (const name of offline ? [] : proxyVariables) {
    const value = process.env[name];
    if (value) buildargs[name] = value;
  }
  // The host's network also reaches a proxy on loopback, and serves an engine that has no bridge.
  const options = { t: tag, buildargs, networkmode: offline ? "none" : "host", forcerm: true };
  const output = await docker.buildImage(context, options);
  const { failure, log } = await followProgress(docker, output, report);
  if (!failure) return;
  const lastLines = log.trim().split("\n").slice(-10);
  throw new InputError(
    [`Docker could not build ${tag}: ${failure}`, ...lastLines, hint].join("\n"),
  );
}

/** Waits for a build or a pull, whose failure the engine reports inside an HTTP 200. */
export async function followProgress(
  docker: Docker,
  output: NodeJS.ReadableStream,
  report: (line: string) => void,
): Promise<{ failure: string | undefined; log: string }> {
  const events = await new Promise<Progress[]>((resolve, reject) => {
    docker.modem.followProgress(
      output,
      (error, all: Progress[]) => (error ? reject(error) : resolve(all)),
      (event: Progress) => {
        const line = event.stream ?? (event.id ? "" : (event.status ?? ""));
        if (/^(Step |Fetched |Digest: )/.test(line)) report(line.trim().slice(0, 100));
      },
    );
  });
  return {
    failure: events.find((event) => event.error)?.error,
    log: stripVTControlCharacters(events.map((event) => event.stream ?? "").join("")),
  };
}
