import { execInOpenBuild } from "../runner/open/exec.js";

export async function execCommand(folder: string, command: string[]): Promise<void> {
  process.exitCode = await execInOpenBuild(folder, command);
}
