/** What a box starts from. */
export type BoxImage = {
  tag: string;
  /** The variables of a user's image. The builder's commands get them, and the relay does not. */
  env: Record<string, string>;
};

/** Where a program's image has `bin/<name>`. */
export const programFolder = "/opt/program";

/** Where the copy of a user's image has `desk` and the relay's `node`. */
export const ownBin = "/opt/botyard/bin";
