import type { Protocol } from "../../../gateway/gateway-types.js";

export type Call = { id: string; name: string; input: object };
export type Said =
  | { user: string }
  | { image: string }
  | { text?: string; calls?: Call[] }
  | { result: string; of: Call };
export type Asking = { system: string; tools: string[]; history: Said[] };

const parameters = { type: "object" };

function chat({ system, tools, history }: Asking) {
  const messages = history.map((said) => {
    if ("user" in said) return { role: "user", content: said.user };
    if ("result" in said) return { role: "tool", tool_call_id: said.of.id, content: said.result };
    if ("image" in said) {
      const image_url = { url: `data:image/png;base64,${said.image}` };
      return { role: "user", content: [{ type: "image_url", image_url }] };
    }
    const tool_calls = said.calls?.map(({ id, name, input }) => {
      return { id, type: "function", function: { name, arguments: JSON.stringify(input) } };
    });
    return { role: "assistant", content: said.text ?? null, tool_calls };
  });
  return {
    tools: tools.map((name) => ({ type: "function", function: { name, parameters } })),
    messages: [{ role: "system", content: system }, ...messages],
  };
}

function responses({ system, tools, history }: Asking) {
  const input = history.flatMap((said) => {
    if ("user" in said) return { role: "user", content: [{ type: "input_text", text: said.user }] };
    if ("result" in said)
      return { type: "function_call_output", call_id: said.of.id, output: said.result };
    if ("image" in said) {
      const image_url = `data:image/png;base64,${said.image}`;
      return { role: "user", content: [{ type: "input_image", image_url }] };
    }
    return [
      { type: "reasoning", summary: [], encrypted_content: "gAAAA" },
      {
        type: "message",
        role: "assistant",
        content: [{ type: "output_text", text: said.text ?? "" }],
      },
      ...(said.calls ?? []).map(({ id, name, input }) => {
        return { type: "function_call", call_id: id, name, arguments: JSON.stringify(input) };
      }),
    ];
  });
  const declared = tools.map((name) => ({ type: "function", name, parameters }));
  return { instructions: system, tools: declared, input };
}

function blocksOf(said: Said): object[] {
  if ("user" in said) return [{ type: "text", text: said.user }];
  if ("result" in said)
    return [{ type: "tool_result", tool_use_id: said.of.id, content: said.result }];
  if ("image" in said)
    return [
      { type: "image", source: { type: "base64", media_type: "image/png", data: said.image } },
    ];
  return [
    { type: "thinking", thinking: "Hm.", signature: "EqQB" },
    ...(said.text ? [{ type: "text", text: said.text }] : []),
    ...(said.calls ?? []).map((call) => ({ type: "tool_use", ...call })),
  ];
}

const isTurn = (said: Said) => "text" in said || "calls" in said;

/** The cache mark moves to the last message, as in Claude Code. */
function messages({ system, tools, history }: Asking) {
  return {
    system: [{ type: "text", text: system }],
    tools: tools.map((name) => ({ name, input_schema: parameters })),
    messages: history.map((said, index) => {
      const mark = index === history.length - 1 && { cache_control: { type: "ephemeral" } };
      const content = blocksOf(said).map((block) => ({ ...block, ...mark }));
      return { role: isTurn(said) ? "assistant" : "user", content };
    }),
  };
}

function partsOf(said: Said): object[] {
  if ("user" in said) return [{ text: said.user }];
  if ("image" in said) return [{ inlineData: { mimeType: "image/png", data: said.image } }];
  if ("result" in said)
    return [{ functionResponse: { name: said.of.name, response: { output: said.result } } }];
  const calls = (said.calls ?? []).map(({ name, input }) => ({
    functionCall: { name, args: input },
  }));
  return [{ text: said.text ?? "", thoughtSignature: "EqQB" }, ...calls];
}

function gemini({ system, tools, history }: Asking) {
  return {
    systemInstruction: { parts: [{ text: system }] },
    tools: [
      { functionDeclarations: tools.map((name) => ({ name, parametersJsonSchema: parameters })) },
    ],
    contents: history.map((said) => ({
      role: isTurn(said) ? "model" : "user",
      parts: partsOf(said),
    })),
  };
}

/** One request, as each protocol writes it. */
export const dialects: Record<Protocol, (asking: Asking) => Record<string, unknown>> = {
  "openai-chat": chat,
  "openai-responses": responses,
  "anthropic-messages": messages,
  gemini,
};
