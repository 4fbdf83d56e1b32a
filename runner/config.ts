import { existsSync } from "node:fs";
import { z } from "zod";
import { type Definitions, definitionsSchema } from "../builders/defined/definitions.js";
import { readYaml } from "../engagement/yaml-file.js";
import { type Provider, providersSchema, resolveProviders } from "../gateway/providers.js";

const configFile = "botyard.yaml";
const configSchema = z.strictObject({
  providers: providersSchema.optional(),
  builders: definitionsSchema.optional(),
});

async function readConfig(): Promise<z.output<typeof configSchema>> {
  return existsSync(configFile) ? readYaml(configFile, configSchema) : {};
}

export async function loadDefinitions(): Promise<Definitions | undefined> {
  return (await readConfig()).builders;
}

/** The built-in providers, and those of `botyard.yaml` in the current folder. */
export async function loadProviders(): Promise<Provider[]> {
  return resolveProviders((await readConfig()).providers, process.env);
}
