import { fileURLToPath } from "node:url";
import { prettyJson } from "../../domain/pretty-json.js";
import type { World } from "../../domain/world.js";
import { bundleProgram } from "../../sandbox/bundle.js";
import type { Knowledge } from "./bot/knowledge.js";

/** The reference bot, as the text of each of its files. */
export async function referenceBotFiles(
  world: World,
  knowledge: Knowledge,
): Promise<Record<string, string>> {
  const server = await bundleProgram({
    folder: fileURLToPath(new URL(".", import.meta.url)),
    source: `import { procedures } from ${JSON.stringify(fileURLToPath(world.proceduresModule))};
      import { serve } from "./bot/server";
      serve(procedures);`,
  });
  return {
    "server.mjs": server,
    "knowledge.json": prettyJson(knowledge),
    "bot.json": `${JSON.stringify({ start: "node server.mjs" })}\n`,
  };
}
