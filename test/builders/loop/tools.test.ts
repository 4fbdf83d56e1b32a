import { describe, expect, it } from "vitest";
import { until } from "../../sandbox/boxes.js";
import { greeterSource } from "../../support/mcp-server.js";
import { bash, calls, runLoop } from "./rig.js";

describe("loop's shell", () => {
  it("returns both streams in order, with how the command ended", async () => {
    const { results, code } = await runLoop([
      bash("echo one; echo two >/dev/stderr; echo three; exit 3"),
      bash("cat; sleep 0 & wait"),
      bash(`cat >big <<'END'\n${"x".repeat(200_000)}\nEND\nwc -c <big | tr -d ' '`),
      bash("trap 'kill 0' EXIT"),
    ]);
    expect(results).toEqual([
      "one\ntwo\nthree\n\n[Exit code 3]",
      "[No output]",
      "200001\n",
      "\n[Ended by SIGTERM]",
    ]);
    expect(code).toBe(0);
  });

  it("keeps the start and the end of long output", async () => {
    const [result] = (await runLoop([bash("echo first; yes | head -c 1000000; echo last")]))
      .results;
    // 6 + 1,000,000 + 5 bytes, less the 30,000 that are kept.
    expect(result).toMatch(/^first\n[y\n]+\[970011 bytes are left out[^\]]*\][y\n]+last\n$/);
  });

  it("leaves a background program running without waiting for it, and ends it at last", async () => {
    const { results } = await runLoop([
      bash("(while :; do echo chatter; sleep 0.1; done) & echo $! >pid"),
      bash("sleep 0.3; kill -0 $(cat pid) && cat pid"),
    ]);
    expect(results[1]).toMatch(/^\d+\n$/);
    await until(() => {
      try {
        return !process.kill(Number(results[1]), 0);
      } catch {
        return true;
      }
    });
  });

  it("kills a command that runs out of time, and goes on", async () => {
    const answers = [bash("echo begun; sleep 600 | cat"), bash("echo next")];
    const { results } = await runLoop(answers, { args: ["--command-seconds=3"] });
    expect(results).toEqual(["begun\n\n[Killed after 3 seconds]", "next\n"]);
  });

  it("answers a malformed or unknown call with an error, and hands it back well formed", async () => {
    const { results, messages } = await runLoop([
      calls("bash", '{"command": "touch ran'),
      calls("bash", '{"cmd": "ls"}'),
      calls("functions.python", "[]"),
    ]);
    expect(results).toEqual([
      expect.stringContaining("not one whole JSON object"),
      'Error: bash takes {"command": "..."}.',
      'Error: there is no tool "functions.python". Use one of: bash.',
    ]);
    expect(messages.flatMap(({ tool_calls = [] }) => tool_calls).map((c) => c.function)).toEqual([
      { name: "bash", arguments: "{}" },
      { name: "bash", arguments: '{"cmd": "ls"}' },
      { name: "functions_python", arguments: "{}" },
    ]);
  });
});

describe("loop's MCP servers", () => {
  it("offers and calls their tools, and starts one again that has ended", async () => {
    const greet = (who?: string) => calls("door__greet", JSON.stringify({ who }));
    const { requests, results } = await runLoop(
      [greet("Ada"), greet(), greet("the end"), greet("Bo")],
      {
        files: { "greeter.mjs": greeterSource },
        mcpServers: { door: { command: ["node", "greeter.mjs"], env: { GREETING: "Hello" } } },
      },
    );
    expect(requests[0].tools.map((tool) => tool.function.name)).toEqual(["bash", "door__greet"]);
    expect(results).toEqual([
      "Hello, Ada",
      "Error: name someone",
      expect.stringMatching(/^Error: .*closed/),
      "Hello, Bo",
    ]);
  });

  it("spends nothing if one does not start", async () => {
    const ended = await runLoop([], { mcpServers: { door: { command: ["false"], env: {} } } });
    expect(ended).toMatchObject({ code: 1, requests: [] });
    expect(ended.stdout).toContain("the MCP server door did not start");
  });
});
