import { table } from "../report/plain-text.js";
import { diagnose } from "../runner/doctor.js";
import type { JsonOption } from "./options.js";
import { print } from "./print.js";

export async function doctorCommand(options: JsonOption): Promise<void> {
  const found = await diagnose();
  const checks = found.map((check) => ({ ...check, ok: check.status === "ok" }));
  print(
    options,
    { checks },
    table(found.map(({ status, name, detail }) => [status, name, detail])),
  );
  // Nothing here is needed for the bundled builders, so a lack is no failure.
  if (found.some(({ status }) => status === "failed")) process.exitCode = 1;
}
