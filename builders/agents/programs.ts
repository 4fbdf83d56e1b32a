import type { Program } from "../../sandbox/sandbox.js";

export const claudeCodeProgram: Program = {
  name: "claude",
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  // The package's own `bin` is a placeholder until its install script has run, and none is run.
  executable: "@anthropic-ai/claude-code-{os}-{arch}/claude",
};

export const codexProgram: Program = {
  name: "codex",
  package: "@openai/codex",
  version: "0.177.3",
};
