import type { Effort } from "../../gateway/gateway-types.js";

// Every name that Gemini CLI gives to a side call, a sub-agent or a fallback.
const namesInUse = [
  "auto",
  "pro",
  "flash",
  "flash-lite",
  "gemini-2.5-pro",
  "gemini-2.5-flash",
  "gemini-2.5-flash-lite",
  "gemini-3-pro-preview",
  "gemini-3-flash-preview",
  "gemini-3.1-pro-preview",
  "gemini-3.1-flash-lite",
  "gemini-3.5-flash",
  "gemini-3.5-flash-lite",
  "gemini-3.8-flash",
];

// It replaces these as it sends each request, and no setting reaches that far.
const replaced = new Map([
  ["gemini-3-flash", "gemini-3.8-flash"],
  ["gemini-3.5-flash", "gemini-3.8-flash"],
  ["gemini-3.1-flash-lite", "gemini-3.5-flash-lite"],
]);

export function geminiModelFault(model: string): string | undefined {
  const instead = replaced.get(model);
  return instead && `Gemini CLI calls ${instead} whenever it is given ${model}. Choose that`;
}

/** The `modelConfigs` under which Gemini CLI calls one model for everything. */
export function geminiModels(model: string, effort: Effort | undefined) {
  // Without the empty `contexts`, it would swap even the chosen model for a newer one or a variant.
  const resolution = { default: model, contexts: [] };
  const names = [...namesInUse, model];
  const thinking = { thinkingConfig: { thinkingLevel: effort?.toUpperCase() } };
  return {
    modelIdResolutions: Object.fromEntries(names.map((name) => [name, resolution])),
    customOverrides: [
      { match: { overrideScope: "core" }, modelConfig: { model } },
      ...(effort ? [{ match: { model }, modelConfig: { generateContentConfig: thinking } }] : []),
    ],
  };
}
