import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stringify } from "yaml";
import type { Target } from "./chat.js";
import { modelName, providerKey } from "./script.js";

const startSeconds = 120;

// Its production checklist, less the database and Redis. `LOCAL` stops a download at start-up.
const settings = {
  LITELLM_MODE: "PRODUCTION",
  LITELLM_LOG: "ERROR",
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: "True",
  LITELLM_LOCAL_BLOG_POSTS: "True",
  LITELLM_LOCAL_POLICY_TEMPLATES: "True",
};

function configOf(api_base: string, master_key: string): string {
  const litellm_params = { model: `openai/${modelName}`, api_base, api_key: providerKey };
  return stringify({
    model_list: [{ model_name: modelName, litellm_params }],
    general_settings: { master_key },
    litellm_settings: { request_timeout: 600, set_verbose: false, telemetry: false },
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** LiteLLM's proxy with one worker, in front of the scripted provider. */
export async function startLitellm(program: string, providerUrl: string) {
  const [key, port] = [`sk-${randomUUID()}`, await freePort()];
  const folder = mkdtempSync(join(tmpdir(), "botyard-bench-"));
  writeFileSync(join(folder, "config.yaml"), configOf(providerUrl, key));
  const flags = {
    config: "config.yaml",
    host: "127.0.0.1",
    port,
    num_workers: 1,
    telemetry: false,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const child = spawn(resolve(program), words, {
    cwd: folder,
    env: { ...settings, PATH: process.env.PATH, HOME: folder },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let complaint = "";
  child.on("error", (error) => (complaint = error.message));
  child.stderr.on("data", (chunk) => (complaint = (complaint + chunk).slice(-1000)));
  function stop(): void {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  }

  const url = `http://127.0.0.1:${port}`;
  const target: Target = { name: "LiteLLM", url: `${url}/v1`, key, pid: child.pid };
  for (let waited = 0; waited < startSeconds && child.exitCode === null; waited++) {
    const health = await fetch(`${url}/health/liveliness`).catch(() => undefined);
    if (health?.ok) return { target, [Symbol.dispose]: stop };
    await setTimeout(1000);
  }
  stop();
  throw new Error(`LiteLLM's proxy did not start: ${complaint.trim().split("\n").at(-1)}`);
}
