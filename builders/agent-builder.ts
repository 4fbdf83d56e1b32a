import type { Builder } from "../desk/build.js";
import { openingPrompt } from "../engagement/brief.js";
import { splitModel } from "../gateway/providers.js";
import type { Agent } from "./agent.js";

export function agentBuilder(agent: Agent, model = agent.defaultModel): Builder {
  return {
    name: agent.name,
    bundled: false,
    program: agent.program,
    model,
    async build(bench) {
      const modelName = splitModel(model).name;
      const launch = { prompt: openingPrompt, modelName, ...bench.useModel(model) };
      const { command, env } = agent.launch(launch);
      const { exitCode, output } = await bench.run(command, { env });
      // The shell's codes for a program that could not be started: the image is at fault.
      if (exitCode === 126 || exitCode === 127)
        throw new Error(`${agent.name} did not start: ${output}`);
    },
  };
}
