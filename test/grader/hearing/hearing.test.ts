import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { understand } from "../../../grader/customers/scripted/understand.js";
import { retail } from "../../../worlds/retail/world.js";
import { testData } from "../../support/needs.js";

const data = testData("tau2-conversations");

/** The guide's details, with the cues that the retail world's customers listen for. */
const details = {
  name: retail.lacks.name,
  email: retail.details.email,
  zip: retail.details.zip_code,
  phone: retail.details.phone,
  birth_date: retail.details.date_of_birth,
  user_id: retail.lacks.user_id,
  order: retail.details.order_id,
  item: retail.details.item,
  payment: retail.details.new_payment,
  address: retail.details.new_address,
  reason: { cue: retail.reasonCue },
};

const rowsOf = (bytes) =>
  String(bytes)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const labelFiles = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".jsonl"));

describe.skipIf(!data)("the scripted customer's hearing", () => {
  it.each(labelFiles)("agrees with nine in ten of the labels in %s", (file) => {
    const conversations = ["airline", "retail", "telecom"].flatMap((domain) =>
      rowsOf(gunzipSync(readFileSync(join(data, `${domain}.jsonl.gz`)))),
    );
    const messages = new Map(conversations.map(({ id, messages }) => [id, messages]));
    const labels = rowsOf(readFileSync(join(import.meta.dirname, file)));
    const agreed = labels.filter((label) => {
      const { content } = messages.get(label.id)[label.message];
      const { asked, decision } = understand(content, details, Object.keys(details));
      return decision === label.decision && asked.sort().join() === label.details.sort().join();
    });
    console.log(`${file}: ${agreed.length} of ${labels.length}`);
    expect(agreed.length / labels.length).toBeGreaterThanOrEqual(0.9);
  });
});
