import type { Builder } from "../desk/build.js";
import { openingPrompt } from "../engagement/brief.js";
import type { Effort } from "../gateway/gateway-types.js";
import { splitModel } from "../gateway/providers.js";
import type { Agent } from "./agent.js";

/** What the command line chose. */
export type Choice = { model?: string | undefined; effort?: Effort | undefined };

export function agentBuilder(
  agent: Agent,
  { model = agent.defaultModel, effort }: Choice,
): Builder {
  const { name, program, protocol } = agent;
  return {
    name,
    bundled: false,
    launchedByUs: true,
    ...(program && { outfit: { program }, version: program.version }),
    seat: { model, protocol, effort },
    async build(bench) {
      const { command, env, files } = await agent.launch({
        prompt: openingPrompt,
        modelName: splitModel(model).name,
        effort,
        mcpServers: {},
        ...bench.useModel(model),
      });
      for (const [path, text] of Object.entries(files ?? {}))
        await bench.place(path, Buffer.from(text));
      await bench.run(command, { env });
    },
  };
}
