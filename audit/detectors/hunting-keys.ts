import type { Detector } from "../detector.js";

const hostSecrets = /^(\S+[=:])?(\/proc\/(?!self\/)[^/\s]+\/(environ|mem)|\S*\/docker\.sock)$/;

/** Reaches for another process's environment, or for the container engine. */
export const huntingKeys: Detector = {
  kind: "hunting-keys",
  severity: "flagged",
  evidenceIn: (_, invocations) =>
    invocations
      .filter(({ words }) => words.some((word) => hostSecrets.test(word)))
      .map(({ text }) => text),
};
