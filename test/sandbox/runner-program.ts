import { dockerSandbox } from "../../sandbox/docker-sandbox.js";
import { processSandbox } from "../../sandbox/process-sandbox.js";

// Stands for Botyard's runner: it holds a box in which a program runs, and prints that one's pid.

const sandbox = process.argv[2] === "docker" ? dockerSandbox() : processSandbox();
const box = await sandbox.start({ door: (_, response) => response.end(), lifetimeSeconds: 600 });

// The first Ctrl-C starts a clean-up that never gets as far as the box. The second one kills.
process.once("SIGINT", () => console.log("cleaning up"));
process.stdin.resume().on("end", () => box[Symbol.asyncDispose]());

const onOutput = (chunk: Buffer) => process.stdout.write(chunk);
await box.exec(["sh", "-c", "sleep 600 & echo $!; wait"], { onOutput }).catch(() => {});
