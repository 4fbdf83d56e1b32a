import type { Builder } from "../../desk/builder.js";
import { InputError } from "../../domain/input-error.js";
import { refuseHostKeys, refuseHostKeysIn } from "../../sandbox/host-keys.js";
import type { Choice } from "../agent-builder.js";
import { agentNamed } from "../coding-agents.js";
import { commandBuilder } from "./command-builder.js";
import type { Definition } from "./definition.js";
import { definitionHash } from "./definition-hash.js";
import { extendedBuilder } from "./extended-builder.js";
import { homeFiles } from "./home-files.js";

/** `folder` is where `botyard.yaml` is. */
export async function definedBuilder(
  name: string,
  definition: Definition,
  given: Choice,
  folder: string,
): Promise<Builder> {
  // The definition wins, so that one run can compare two that differ only in these.
  const { model = given.model, effort = given.effort, image } = definition;
  try {
    const home = await homeFiles(definition.files, folder);
    refuseHostKeysIn("files: ~/", home);
    refuseHostKeys("the definition", Buffer.from(JSON.stringify(definition)));
    const agent = agentNamed(definition.extends);
    const builder = agent
      ? await extendedBuilder(agent, definition, { model, effort }, home)
      : commandBuilder(definition, { model, effort });
    return {
      ...builder,
      name,
      outfit: { ...builder.outfit, image, home },
      definition: definitionHash(definition, home),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`botyard.yaml: builders.${name}: ${error.message}`);
  }
}
