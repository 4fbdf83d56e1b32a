import { existsSync } from "node:fs";
import { z } from "zod";
import { readYaml } from "../engagement/yaml-file.js";
import { type Provider, providersSchema, resolveProviders } from "../gateway/providers.js";

const configFile = "botyard.yaml";
const configSchema = z.strictObject({ providers: providersSchema.optional() });

/** The built-in providers, and those of `botyard.yaml` in the current folder. */
export async function loadProviders(): Promise<Provider[]> {
  const config = existsSync(configFile) ? await readYaml(configFile, configSchema) : {};
  return resolveProviders(config.providers, process.env);
}
