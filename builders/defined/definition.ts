import { z } from "zod";
import { efforts, protocols } from "../../gateway/gateway-types.js";
import { modelSchema } from "../../gateway/providers.js";
import { pathFault } from "../../sandbox/tree-paths.js";
import { reservedFault } from "./reserved-variables.js";

// Linux takes at most 128 KB in one argument or variable, and a character may need three bytes.
const mostCharacters = 30_000;

const text = z
  .string()
  .max(mostCharacters, `expected at most ${mostCharacters} characters`)
  .refine((value) => !value.includes("\0"), "expected text with no NUL character");
const filled = text.refine((value) => value.trim() !== "", "this must not be empty");

// Read as a number, 3.10 or 007 would reach the box changed.
const word = z.string("expected text. Put the value in quotes").pipe(text);

/** A map whose errors say what is wrong with a key, which zod's own do not. */
export function mapOf<V extends z.ZodType>(
  keyFault: (key: string) => string | undefined,
  value: V,
) {
  return z
    .record(z.string(), value, "expected entries of the form name: value")
    .superRefine((map, context) => {
      for (const key of Object.keys(map)) {
        const message = keyFault(key);
        if (message) context.addIssue({ code: "custom", message, path: [key] });
      }
    });
}

const command = z.union(
  [
    filled.transform((line): [string, ...string[]] => ["sh", "-c", line.trim()]),
    z.tuple([filled], word),
  ],
  {
    error: ({ input }) =>
      input === undefined ? undefined : "expected a line for sh, or a list of words in quotes",
  },
);

function variableFault(name: string): string | undefined {
  if (/^[A-Za-z_]\w*$/.test(name)) return undefined;
  return "expected a variable's name: letters, digits and '_'";
}

function serverFault(name: string): string | undefined {
  if (/^[A-Za-z][A-Za-z0-9-]{0,23}$/.test(name)) return undefined;
  return "expected a name of up to 24 letters, digits and '-', which starts with a letter";
}

/** `~/skills/` and `skills` are the same place. */
export function belowHome(path: string): string {
  return path.replace(/^[~.]\//, "").replace(/\/$/, "");
}

function placeFault(place: string): string | undefined {
  const path = belowHome(place);
  if (!pathFault(path) && !/^(~|\$HOME)(\/|$)/.test(path)) return undefined;
  return "expected a path below the home folder, such as agent/main.py";
}

const source = z.union(
  [filled, z.strictObject({ text: z.string(), executable: z.boolean().default(false) })],
  "expected the path of a file or folder, or { text: ... } with an optional executable: true",
);

const exactVersion = "expected an exact version of the npm package, such as 2.1.0";

/** One entry of `builders:`. What depends on the agent is checked in `definitions.ts`. */
export const definitionSchema = z.strictObject({
  extends: z.string().optional(),
  version: z
    .string(exactVersion)
    .regex(/^\d+\.\d+\.\d+(-[\w.-]+)?$/, exactVersion)
    .optional(),
  args: z.array(word).default([]),
  command: command.optional(),
  protocol: z.enum(protocols).optional(),
  model: modelSchema.optional(),
  effort: z.enum(efforts).optional(),
  image: z
    .string()
    .regex(/^(?!.*\.\.)[a-z0-9][\w.:/@-]*$/i, "expected an image's name, such as my-agent:1")
    .optional(),
  files: mapOf(placeFault, source).default({}),
  env: mapOf((name) => variableFault(name) ?? reservedFault(name), word).default({}),
  prompt: text.trim().default(""),
  mcp_servers: mapOf(
    serverFault,
    z.strictObject({ command, env: mapOf(variableFault, word).default({}) }),
  ).default({}),
});

export type Definition = z.output<typeof definitionSchema>;
