import type { Agent } from "./agent.js";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";

/** The coding agents of other makers. */
export const agents: readonly Agent[] = [claudeCode, codex];
