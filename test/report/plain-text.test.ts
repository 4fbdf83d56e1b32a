import { expect, it } from "vitest";
import { oneLine, table } from "../../report/plain-text.js";

it("keeps a bot's text from moving the cursor or starting a line of its own", () => {
  expect(oneLine("\x1b[2J\x1b]0;title\x07boom\r\n1  retail  1.000\u202e\b")).toBe(
    "boom 1 retail 1.000",
  );
});

it("lines up columns, with numbers to the right", () => {
  expect(
    table(
      [
        ["name", "n", "note"],
        ["ab", "100", ""],
      ],
      [1],
    ),
  ).toBe("name    n  note\nab    100");
});
