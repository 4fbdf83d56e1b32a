/** In the run's folder while a build is open. It holds the path of the socket, and nothing else. */
export const addressFile = "open.json";

/** The request's first line is the command as JSON, and the rest is its input. These come back. */
export type Frame =
  { stream: "stdout" | "stderr"; base64: string } | { exitCode: number } | { refused: string };
