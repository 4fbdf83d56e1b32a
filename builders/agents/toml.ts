/** Writes settings as TOML, whose strings, numbers and lists are written as in JSON. */
export function toml(settings: object, table = ""): string {
  const lines = Object.entries(settings).map(([name, value]: [string, unknown]) => {
    const key = table + JSON.stringify(name);
    if (value === undefined) return "";
    const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
    return isTable ? toml(value, `${key}.`) : `${key} = ${JSON.stringify(value)}\n`;
  });
  return lines.join("");
}
