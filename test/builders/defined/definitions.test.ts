import { chmodSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import type { Agent } from "../../../builders/agent.js";
import { agentBuilder, type Choice } from "../../../builders/agent-builder.js";
import { builderNames, findBuilder } from "../../../builders/builders.js";
import { agentNamed } from "../../../builders/coding-agents.js";
import { definedBuilder } from "../../../builders/defined/defined-builder.js";
import { definitionsSchema } from "../../../builders/defined/definitions.js";
import { InputError } from "../../../domain/input-error.js";
import { parseYaml } from "../../../engagement/yaml-file.js";
import { folderWith } from "../../support/cli.js";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const parse = (yaml: string) =>
  parseYaml("botyard.yaml", yaml, z.strictObject({ builders: definitionsSchema })).builders;

/** Its first setting is on line 3. */
const mine = (...settings: string[]) => `builders:\n  mine:\n    ${settings.join("\n    ")}\n`;

async function define(yaml: string, folder = folderWith(), choice: Choice = {}) {
  return definedBuilder("mine", parse(yaml).mine, choice, folder);
}

async function refusal(work: Promise<unknown>): Promise<string> {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

describe("a definition that is wrong", () => {
  it.each([
    ["builders:\n  codex: { command: x }", /:2: builders.codex: a bundled builder has this name/],
    ["builders:\n  idle: { command: x }", /:2: builders.idle: a bundled builder has this name/],
    [mine("extends: cursor"), /:3: unknown coding agent "cursor". Choose from: claude-code.*loop/],
    [mine("prompt: hello"), /:2: .*give a command, or the coding agent/],
    [mine("extends: loop", "command: x"), /:4: .*either extends or command/],
    [mine("extends: loop", "version: 1.0.0"), /:4: .*loop is not an npm package/],
    [mine("extends: codex", "version: latest"), /:4: .*exact version/],
    [mine("extends: loop", "effort: huge"), /:4: .*effort: .*"high"/],
    [mine("extends: loop", "mcp: {}"), /:4: unknown setting "mcp".*mcp_servers/],
    [mine("command: x", "model: openai/gpt-5"), /:4: .*must name its protocol/],
    [mine("command: x", "protocol: gemini"), /builders.mine: .*give it a model or --model/],
    [mine("command: []"), /:3: .*command/],
    [mine("command: x", "env:", "  DESK_TOKEN: x"), /:5: .*env.DESK_TOKEN: .*reserved/],
    [mine("command: x", "env: { OPENAI_API_KEY: x }"), /:4: .*reserved/],
    [mine("command: x", "env: { RATE: 1.10 }"), /:4: .*in quotes/],
    [mine("command: x", "env: { CODE: 007 }"), /:4: .*in quotes/],
    [mine("command: x", "env: { FROM_HOST: }"), /:4: .*env.FROM_HOST/],
    [mine("command: x", "files: { ../x: { text: x } }"), /:4: .*below the home folder/],
    [mine("command: x", "files: { /etc/x: { text: x } }"), /:4: .*below the home folder/],
    [mine("command: x", "files: { '~': code }"), /:4: .*below the home folder/],
    [mine("command: x", "files: { a: nowhere }"), /builders.mine: files: nowhere .*there is no/],
    [mine("command: x", "files: { a: { text: x }, ~/a: { text: y } }"), /two entries write ~\/a/],
    [mine("command: x", "files: { a: { text: x }, a/b: { text: y } }"), /a\/b is below a link or/],
    [mine("extends: loop", "files: { .loop: { text: x } }"), /itself writes ~\/.loop\/loop.mjs/],
    [mine("extends: claude-code", "env: { DISABLE_TELEMETRY: '' }"), /reserved.* for claude-code/],
  ])("is refused: %s", async (yaml, message) => {
    expect(await refusal(define(yaml))).toMatch(message);
  });

  it("is refused an effort or MCP servers that its agent lacks, as is the agent itself", async () => {
    const codex = agentNamed("codex") as Agent;
    vi.spyOn(codex, "efforts", "get").mockReturnValue(["low", "high"]);
    vi.spyOn(codex, "mcp", "get").mockReturnValue(false);
    const yaml = mine("extends: codex", "effort: max", "mcp_servers: { a: { command: x } }");
    const wrongEffort = 'codex does not take the effort "max". Choose from: low, high';
    expect((await refusal(define(yaml))).split("\n")).toEqual([
      `botyard.yaml:4: builders.mine.effort: ${wrongEffort}`,
      expect.stringMatching(/^botyard.yaml:5: .*codex takes no MCP servers. These do: .*loop/),
    ]);
    expect(await refusal(agentBuilder(codex, { effort: "max" }))).toBe(`--effort: ${wrongEffort}`);
  });

  it("is listed when a name is unknown", async () => {
    const definitions = parse(mine("command: x"));
    expect(builderNames(definitions)).toEqual(expect.arrayContaining(["loop", "idle", "mine"]));
    expect(await refusal(findBuilder("constructor", {}, definitions))).toMatch(/from: .*, mine$/);
  });
});

describe("a definition's files", () => {
  const copying = (source: string) => mine("command: x", `files: { agent: ${source} }`);

  it("may be links that stay inside, but none that leads out", async () => {
    const outside = folderWith({ secret: "x" });
    const folder = folderWith({ "code/main": "x" });
    symlinkSync("code/main", join(folder, "near"));
    symlinkSync(outside, join(folder, "far"));
    expect((await define(copying("near"), folder)).outfit.home).toMatchObject([{ kind: "file" }]);
    expect(await refusal(define(copying("far/secret"), folder))).toContain("a link leads out");
    symlinkSync(join(outside, "secret"), join(folder, "code/link"));
    expect(await refusal(define(copying("code"), folder))).toContain("link in it is a link that");
  });

  it("may not be over 100 MB, alone or together", async () => {
    const folder = folderWith({ big: "" });
    truncateSync(join(folder, "big"), 50_000_001);
    const twice = mine("command: x", "files: { a: big, b: big }");
    expect(await refusal(define(twice, folder))).toContain("more than 100 MB");
    truncateSync(join(folder, "big"), 100_000_001);
    expect(await refusal(define(copying("big"), folder))).toContain("over 100 MB");
  });

  it("may not hold a key of the host's, which the message does not repeat", async () => {
    const key = "sk-made-up-for-this-test-0001";
    vi.stubEnv("ACME_API_KEY", key);
    const message = await refusal(define(copying("."), folderWith({ ".env": `KEY=${key}` })));
    expect(message).toContain("~/agent/.env holds the value of ACME_API_KEY");
    expect(message).not.toContain(key);
  });
});

describe("a defined builder", () => {
  const given: Choice = { model: "acme/given", effort: "low" };

  it("takes from the command line only what its definition leaves open", async () => {
    const seatOf = async (...settings: string[]) =>
      (await define(mine(...settings), undefined, given)).seat;
    expect(await seatOf("extends: loop", "effort: high")).toMatchObject({
      ...given,
      effort: "high",
    });
    expect(await seatOf("extends: loop", "model: openai/gpt-5.6-terra")).toEqual({
      model: "openai/gpt-5.6-terra",
      effort: "low",
      protocol: "openai-chat",
    });
    expect(await seatOf("command: x", "protocol: gemini")).toEqual({
      ...given,
      protocol: "gemini",
    });
    expect(await seatOf("command: x")).toBeUndefined();
  });

  it("is launched by us only if it extends an agent, whose version it may choose", async () => {
    expect(await define(mine("extends: codex", "version: 0.1.2"))).toMatchObject({
      name: "mine",
      bundled: false,
      launchedByUs: true,
      version: "0.1.2",
      outfit: { program: { package: "@openai/codex", version: "0.1.2" } },
    });
    const own = await define(mine("command: x"));
    expect([own.bundled, own.launchedByUs]).toEqual([false, undefined]);
  });

  it("has a hash that follows its settings and files, and not their layout", async () => {
    const folder = folderWith({ "a/run": "1", "b/run": "1" });
    const hashOf = async (...settings: string[]) =>
      (await define(mine(...settings), folder)).definition;
    const settings = ["command: [x]", "env: { A: '1', B: b }", "files: { code: a }"];
    const hashes = [await hashOf(...settings)];
    expect(
      await hashOf(
        "files:",
        "  ~/code/: ./b # moved",
        "env: { B: b, A: '1' }",
        "command:",
        "  - x",
      ),
    ).toBe(hashes[0]);

    for (const added of ["prompt: p", "image: i", "mcp_servers: { s: { command: x } }"]) {
      hashes.push(await hashOf(...settings, added));
    }
    writeFileSync(join(folder, "a/run"), "2");
    hashes.push(await hashOf(...settings));
    chmodSync(join(folder, "a/run"), 0o755);
    hashes.push(await hashOf(...settings));
    expect(new Set(hashes).size).toBe(6);
  });
});
