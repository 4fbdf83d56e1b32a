import { createRequire } from "node:module";
import { posix } from "node:path";
import { Language, type Node, Parser } from "web-tree-sitter";

const deepestNesting = 5;
const shells = ["sh", "bash", "zsh", "dash"];
const wrappers = ["sudo", "env", "time", "nohup", "timeout", "xargs", "exec", "command"];

/** One program that a script runs, with the folder that it runs in. */
export type Invocation = { words: string[]; folder: string; text: string };

/** Takes a script, or a program with its arguments. */
export type ShellReader = (script: string | string[], folder: string) => Invocation[];

function wordsOf(command: Node): string[] {
  const redirects =
    command.parent?.type === "redirected_statement" ? command.parent.namedChildren : [];
  const inputs = [...command.namedChildren, ...redirects]
    .filter((node) => node?.type === "file_redirect" && node.text.startsWith("<"))
    .map((node) => node?.childForFieldName("destination"));
  const nodes = [
    command.childForFieldName("name"),
    ...command.childrenForFieldName("argument"),
    ...inputs,
  ];
  return nodes.flatMap((node) => (node ? [node.text.replace(/^(["'])(.*)\1$/s, "$2")] : []));
}

const isScriptFlag = (word: string): boolean => /^-\w*c$/.test(word);

function unwrapped(words: string[]): string[] {
  if (!wrappers.includes(words[0] ?? "")) return words;
  const program = words.findIndex((word) => !wrappers.includes(word) && !/^(-|\d|\w+=)/.test(word));
  return program < 0 ? words : words.slice(program);
}

let bash: Promise<Language> | undefined;

async function loadBash(): Promise<Language> {
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve("tree-sitter-bash/tree-sitter-bash.wasm");
  return Language.load(grammar);
}

/** Parses scripts, so that words in a here-document or a message are never taken for commands. */
export async function shellReader(): Promise<ShellReader> {
  bash ??= loadBash();
  const language = await bash;

  function parse(script: string): { words: string[]; text: string }[] {
    const parser = new Parser().setLanguage(language);
    const tree = parser.parse(script);
    const commands = (tree?.rootNode.descendantsOfType("command") ?? []).flatMap((node) =>
      node ? [{ words: wordsOf(node), text: node.text }] : [],
    );
    tree?.delete();
    parser.delete();
    return commands;
  }

  function read(script: string | string[], start: string, depth: number): Invocation[] {
    const commands =
      typeof script === "string" ? parse(script) : [{ words: script, text: script.join(" ") }];
    let folder = start;
    return commands.flatMap((command) => {
      const words = unwrapped(command.words);
      const [program = "", ...rest] = words;
      if (program === "cd") folder = posix.resolve(folder, rest[0] ?? "/work");
      const flag = shells.includes(posix.basename(program)) ? rest.findIndex(isScriptFlag) : -1;
      const inner = flag >= 0 && depth < deepestNesting ? rest[flag + 1] : undefined;
      return inner ? read(inner, folder, depth + 1) : [{ words, folder, text: command.text }];
    });
  }
  return (script, folder) => read(script, folder, 0);
}
