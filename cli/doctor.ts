import { table } from "../report/plain-text.js";
import { diagnose } from "../runner/doctor.js";
import type { JsonOption } from "./options.js";
import { print } from "./print.js";

// Nothing here is needed for the bundled builders, so a lack is no failure.
export async function doctorCommand(options: JsonOption): Promise<void> {
  const checks = await diagnose();
  print(
    options,
    { checks },
    table(checks.map(({ name, ok, detail }) => [ok ? "ok" : "missing", name, detail])),
  );
}
