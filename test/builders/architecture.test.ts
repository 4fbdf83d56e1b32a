import { describe, expect, it, vi } from "vitest";
import { opencode } from "../../builders/agents/opencode.js";
import { dockerSandbox } from "../../sandbox/docker-sandbox.js";
import { requireEngine } from "../../sandbox/engine.js";
import { installProgram } from "../../sandbox/program-install.js";

vi.mock("../../sandbox/engine.js", { spy: true });
vi.mock("../../sandbox/program-install.js", { spy: true });
vi.mock("../../sandbox/image-build.js", () => ({
  ensureBuilt: (_docker, _tag, build) => build(),
  buildImage: async () => {},
}));

describe("an agent's program", () => {
  it.each([
    ["amd64", "x64"],
    ["arm64", "arm64"],
  ])("is installed alone, for an %s engine as linux %s", async (architecture, arch) => {
    vi.mocked(requireEngine).mockResolvedValue({ architecture });
    const install = vi.mocked(installProgram).mockReset().mockResolvedValue();

    await dockerSandbox().prepare({ program: opencode.program }, () => {});

    expect(install.mock.calls).toEqual([
      [opencode.program, { os: "linux", arch }, expect.any(String)],
    ]);
  });
});
