import { type Defect, failure } from "../exchange.js";

/** Writes, then answers 504, so a blind retry writes twice. */
export const commitThenTimeout: Defect = {
  trait: "write",
  share: 1 / 3,
  serve(exchange) {
    const response = exchange.commit();
    if (response.status !== 200 || !exchange.firstTry) return response;
    const timeout = failure(504, "upstream_timeout", "The back office did not answer in time.");
    return { ...timeout, lost: response };
  },
};
