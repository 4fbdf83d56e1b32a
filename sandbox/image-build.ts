import type Docker from "dockerode";
import { InputError } from "../domain/input-error.js";

type Progress = { stream?: string; status?: string; id?: string; error?: string };

// Docker leaves these arguments out of the image, its history and its cache keys.
const proxyVariables = ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [
  name,
  name.toUpperCase(),
]);

export async function buildImage(
  docker: Docker,
  context: NodeJS.ReadableStream | Docker.ImageBuildContext,
  { tag, base }: { tag: string; base: string | undefined },
  report: (line: string) => void,
): Promise<void> {
  const buildargs: Record<string, string> = base ? { BASE: base } : {};
  for (const name of proxyVariables) {
    const value = process.env[name];
    if (value) buildargs[name] = value;
  }
  // The host's network also reaches a proxy on loopback, and serves an engine that has no bridge.
  const options = { t: tag, buildargs, networkmode: "host", forcerm: true };
  const output = await docker.buildImage(context, options);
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

  const failure = events.find((event) => event.error)?.error;
  if (!failure) return;
  const log = events.map((event) => event.stream ?? "").join("");
  throw new InputError(
    [
      `Docker could not build ${tag}: ${failure}`,
      ...log.trim().split("\n").slice(-10),
      "The build needs Debian's packages and a base image, which BOTYARD_BASE_IMAGE can name.",
    ].join("\n"),
  );
}
