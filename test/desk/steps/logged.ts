import { BuildLog } from "../../../desk/build-log.js";
import { trajectoryOf } from "../../../desk/steps/atif/trajectory.js";
import type { ModelCall, Protocol } from "../../../gateway/gateway-types.js";
import { atifSchema } from "./atif-schema.js";
import { type Asking, type Call, dialects, type Said } from "./dialects.js";

const stored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** The export of a log that has been through a file, checked against the format. */
export function exported(log: BuildLog) {
  return atifSchema.parse(stored(trajectoryOf(stored(log.steps), "trial", { name: "agent" })));
}

/** One line a step: who spoke, what they said, and each call's results. */
export function outline({ steps }): string[] {
  return steps.map(({ source, message, tool_calls = [], observation }) => {
    const calls = tool_calls.map(({ tool_call_id, arguments: given }) => {
      const results = observation?.results.filter((each) => each.source_call_id === tool_call_id);
      return `[${Object.values(given)} > ${results?.map(({ content }) => content) ?? ""}]`;
    });
    return `${source}: ${message}${calls.join("")}`;
  });
}

export function modelCall(protocol: Protocol, fields: Partial<ModelCall> = {}): ModelCall {
  return {
    model: "maker/model",
    protocol,
    outcome: "answered",
    usage: { input: 10, cacheRead: 200, cacheWrite: 30, output: 4 },
    estimated: false,
    charged: 0,
    spent: 0.1,
    toolCalls: [],
    ...fields,
  };
}

/** A log, and agents that call a model in one protocol. */
export function logged(protocol: Protocol) {
  const log = new BuildLog();
  let serial = 0;
  const call = (name: string, input: object): Call => ({ id: `call_${++serial}`, name, input });

  function agent(prompt: string, setUp: Partial<Asking> = {}) {
    const asking = { system: "Be brief.", tools: ["bash"], history: [{ user: prompt }], ...setUp };
    const self = {
      ...(asking as Asking),
      /** Sends the history, is given this answer, and returns what was logged. */
      send({ text = "", calls = [] }: { text?: string; calls?: Call[] }, fields = {}) {
        const toolCalls = calls.map(({ id, name, input }) => {
          return {
            id: protocol === "gemini" ? "" : id,
            name,
            arguments: JSON.stringify(input, null, 1),
          };
        });
        const traffic = { request: dialects[protocol](self), text, reasoning: "" };
        log.addModelCall(modelCall(protocol, { toolCalls, ...fields }), traffic);
        if (text || calls.length > 0) self.history.push({ text: text.trim(), calls });
        return stored(log.steps.at(-1)).exchange;
      },
      run(command: string, result: string) {
        const of = call("bash", { command });
        const exchange = self.send({ calls: [of] });
        self.hear({ result, of });
        return exchange;
      },
      hear: (...said: Said[]) => self.history.push(...said),
    };
    return self;
  }
  return { log, agent, call };
}
