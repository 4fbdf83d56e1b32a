import express from "express";
import { createGateway } from "../../gateway/gateway.js";
import { resolveProviders } from "../../gateway/providers.js";
import { SpendingCap } from "../../gateway/spending-cap.js";
import { serveParent } from "./child-server.js";
import { modelName, providerKey, usage } from "./script.js";

// The gateway with its default limits, mounted and granted as it is for a build.

export type Metering = {
  token: string;
  calls: number;
  exact: number;
  drawn: number;
  cpuMs: number;
};

const env = { OPENAI_BASE_URL: process.argv[2], OPENAI_API_KEY: providerKey };
const gateway = createGateway(resolveProviders(undefined, env));
const cap = new SpendingCap("--max-cost", 500);
let [calls, exact] = [0, 0];

const { token } = gateway.grant({
  seat: "builder",
  model: `openai/${modelName}`,
  caps: [cap],
  onCall({ outcome, estimated, usage: { input, output } }) {
    const asReported = input === usage.prompt_tokens && output === usage.completion_tokens;
    calls++;
    if (outcome === "answered" && !estimated && asReported) exact++;
  },
});

await serveParent(express().use("/models", gateway.handler), (): Metering => {
  const { user, system } = process.cpuUsage();
  return { token, calls, exact, drawn: cap.dollars - cap.left, cpuMs: (user + system) / 1000 };
});
