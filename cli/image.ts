import { dockerSandbox } from "../sandbox/docker-sandbox.js";
import type { JsonOption } from "./options.js";
import { note, print } from "./print.js";

export async function imageCommand(options: JsonOption): Promise<void> {
  const image = await dockerSandbox().prepare({}, note);
  print(options, { image }, `The image ${image} is ready.`);
}
