import { existsSync } from "node:fs";
import { z } from "zod";
import { type Definitions, definitionsSchema } from "../builders/defined/definitions.js";
import { InputError } from "../domain/input-error.js";
import { readYaml } from "../engagement/yaml-file.js";
import {
  type Provider,
  pricesSchema,
  providersSchema,
  resolveProviders,
} from "../gateway/providers.js";
import type { SeatModels } from "../grader/seat.js";
import { seatsSchema } from "./seats.js";

const configFile = "botyard.yaml";
const configSchema = z.strictObject({
  providers: providersSchema.optional(),
  prices: pricesSchema.optional(),
  seats: seatsSchema.optional(),
  builders: definitionsSchema.optional(),
});

export type Config = { providers: Provider[]; seats: SeatModels; builders: Definitions };

/** `botyard.yaml` in the current folder, if there is one, with the built-in providers. */
export async function loadConfig(): Promise<Config> {
  if (!existsSync(configFile) && existsSync("botyard.yml")) {
    throw new InputError(`botyard.yml would not be read. Rename it to ${configFile}.`);
  }
  const given = existsSync(configFile) ? await readYaml(configFile, configSchema) : {};
  return {
    providers: resolveProviders(given.providers, process.env, given.prices),
    seats: given.seats ?? {},
    builders: given.builders ?? {},
  };
}
