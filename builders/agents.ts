import type { Agent } from "./agent.js";
import { claudeCode } from "./agents/claude-code.js";
import { codex } from "./agents/codex.js";

/** The coding agents of other makers. */
export const agents: readonly Agent[] = [claudeCode, codex];
