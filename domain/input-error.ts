/** Something that the user got wrong. The command line prints the message alone and exits 2. */
export class InputError extends Error {
  override name = "InputError";
}

export function unknownName(what: string, name: string, choices: readonly string[]): string {
  return `unknown ${what} ${JSON.stringify(name)}. Choose from: ${choices.join(", ")}`;
}
