import type { MenuEntry } from "../gateway/gateway-types.js";

function limitsOf({ reasoning_effort: efforts, max_output_tokens: tokens }: MenuEntry): string {
  const limits = [
    efforts && `\`reasoning_effort\`: ${efforts.join(", ")}`,
    tokens && `at most ${tokens} tokens out a call`,
  ];
  return limits.filter((limit) => limit !== undefined).join("; ");
}

export function menuSection(menu: readonly MenuEntry[]): string {
  if (menu.length === 0) return "The menu is empty: the bot can call no model.";
  const rows = menu.map(
    (entry) => `| \`${entry.model}\` | $${entry.input} | $${entry.output} | ${limitsOf(entry)} |`,
  );
  const efforts = menu.some((entry) => entry.reasoning_effort)
    ? "\nWhere efforts are listed, only those may be asked for, and a request that names none gets the first."
    : "";
  return `| model | per million tokens in | per million tokens out | limits |
| --- | --- | --- | --- |
${rows.join("\n")}

Cached tokens cost as much as any others, and reasoning counts as tokens out.${efforts}
Some of these may be switched off. \`desk status\` and \`GET {models.base_url}/models\` list those that work.`;
}
