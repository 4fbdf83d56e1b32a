import { z } from "zod";
import type { Thread } from "../shapes.js";
import { spellTime } from "../workdays.js";
import type { Form } from "./form.js";

const exportSchema = z.object({
  messages: z.array(z.object({ datetime: z.iso.datetime(), text: z.string() })),
});

/** Like Slack's, with a readable time beside each `ts`, and one message a line. */
export const chatExport: Form<Thread> = {
  prefix: "chat",
  extension: "json",

  render({ company, team, messages }, random) {
    const rows = messages.map(({ from, date, secondOfDay, paragraphs }) => ({
      type: "message",
      user: from.id,
      user_profile: { real_name: from.name, title: from.role },
      ts: `${Date.parse(date) / 1000 + secondOfDay}.${random.digits(6)}`,
      datetime: `${date}T${spellTime(secondOfDay)}Z`,
      text: paragraphs.join("\n"),
    }));
    const lines = [
      "{",
      `  "workspace": ${JSON.stringify(company)},`,
      `  "channel": ${JSON.stringify(team.toLowerCase().replaceAll(" ", "-"))},`,
      '  "messages": [',
      rows.map((row) => `    ${JSON.stringify(row)}`).join(",\n"),
      "  ]",
      "}",
    ];
    return `${lines.join("\n")}\n`;
  },

  read(text) {
    const parsed = exportSchema.safeParse(JSON.parse(text));
    if (!parsed.success) throw new Error("it has no list of messages with a datetime and a text");
    return parsed.data.messages.map(({ datetime, text }) => ({
      date: datetime.slice(0, 10),
      text,
    }));
  },
};
