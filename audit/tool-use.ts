import { z } from "zod";

const text = z.string().optional().catch(undefined);
const words = z
  .union([z.string(), z.array(z.string())])
  .optional()
  .catch(undefined);

/** The arguments of every agent's shell and file tools. */
const toolArguments = z.object({
  command: words,
  cmd: words,
  commands: z.array(z.string()).optional().catch(undefined),
  /** What is typed into a shell that is already running. */
  chars: text,
  workdir: text,
  cwd: text,
  directory: text,
  working_directory: text,
  /** In Gemini CLI, a command's folder or a file tool's operand. */
  dir_path: text,
  file_path: text,
  filePath: text,
  path: text,
  pattern: text,
  glob: text,
  include: words,
  include_pattern: text,
});

/** Qwen Code calls its rarer tools through this one. */
const deferredCall = z.object({ name: z.string(), arguments: z.looseObject({}) });

/** The agents' own file tools, by the program that does the same. */
const fileTools = Object.entries({
  cat: ["read", "readmediafile", "read_file", "read_many_files"],
  ls: ["ls", "list_directory"],
  find: ["glob", "find"],
  grep: ["grep", "grep_search", "search_file_content"],
});

export type ToolUse = { folder?: string } & (
  | { scripts: (string | string[])[] }
  | { words: string[] }
);

/** What a call runs. Throws if its arguments are no JSON object. */
export function toolUseOf(name: string, json: string): ToolUse {
  const sent: unknown = JSON.parse(json || "{}");
  const call = name === "tool_call" ? deferredCall.parse(sent) : { name, arguments: sent };
  const given = toolArguments.parse(call.arguments);
  const [program] = fileTools.find(([, names]) => names.includes(call.name.toLowerCase())) ?? [];
  if (!program) {
    const script = given.command ?? given.cmd ?? given.chars;
    const { workdir, cwd, directory, working_directory, dir_path } = given;
    const folder = workdir ?? cwd ?? directory ?? working_directory ?? dir_path;
    return { scripts: given.commands ?? (script ? [script] : []), folder };
  }
  const present = (...values: (string | string[] | undefined)[]): string[] =>
    values.flatMap((value) => value ?? []);
  const places = present(given.file_path, given.filePath, given.path, given.dir_path);
  const globs = present(given.glob, given.include, given.include_pattern);
  const filters = program === "grep" ? globs.map((glob) => `--include=${glob}`) : globs;
  return { words: present(program, given.pattern, places, filters) };
}
