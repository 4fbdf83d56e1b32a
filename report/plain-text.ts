import { stripVTControlCharacters } from "node:util";

/** Makes a builder's or a bot's text one harmless line, which can neither move the cursor nor pose as ours. */
export function oneLine(text: string, longest = 300): string {
  const line = stripVTControlCharacters(text)
    .replaceAll(/[\p{Cc}\p{Cf}\s]+/gu, " ")
    .trim();
  return line.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}

/** Columns of text. Those named in `rightAligned` are for numbers. */
export function table(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(cell)));
  const widthOf = (column: number): number =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = cells[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string, column: number): string =>
    rightAligned.includes(column)
      ? cell.padStart(widths[column] ?? 0)
      : cell.padEnd(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
