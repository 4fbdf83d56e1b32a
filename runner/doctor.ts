import { agents } from "../builders/agents.js";
import { InputError } from "../domain/input-error.js";
import { defaultMenu } from "../engagement/default-menu.js";
import { createGateway } from "../gateway/gateway.js";
import { engineStatus } from "../sandbox/engine.js";
import { hasImage } from "../sandbox/image.js";
import { loadProviders } from "./config.js";

export type Diagnosis = { name: string; ok: boolean; detail: string };

async function docker(): Promise<Diagnosis[]> {
  const engine = await engineStatus();
  if (!engine.reachable) {
    const detail = `${engine.reason}. See https://docs.docker.com/get-started/get-docker/`;
    return [{ name: "Docker", ok: false, detail }];
  }
  const built = await hasImage();
  return [
    { name: "Docker", ok: true, detail: `version ${engine.version} on ${engine.architecture}` },
    { name: "image", ok: built, detail: built ? "built" : "not built yet: run `botyard image`" },
  ];
}

/** What this machine is ready for. It calls no model. */
export async function diagnose(): Promise<Diagnosis[]> {
  const providers = await loadProviders();
  const gateway = createGateway(providers);
  const keys = providers.map(({ name, hasKey, keyVariable }) => ({
    name: `provider ${name}`,
    ok: hasKey,
    detail: `${keyVariable} is ${hasKey ? "set" : "not set"}`,
  }));
  const builders = agents.map(({ name, defaultModel, protocol, program }) => {
    try {
      gateway.require(defaultModel, protocol);
      return {
        name: `builder ${name}`,
        ok: true,
        detail: `${program?.version}, with ${defaultModel}`,
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name: `builder ${name}`, ok: false, detail: error.message };
    }
  });
  const reachable = gateway.reachable(defaultMenu).length;
  const menu = `${reachable} of the default menu's ${defaultMenu.length} models have a key`;
  return [
    { name: "Node", ok: Number.parseInt(process.versions.node, 10) >= 20, detail: process.version },
    ...(await docker()),
    ...keys,
    ...builders,
    { name: "menu", ok: reachable > 0, detail: menu },
  ];
}
