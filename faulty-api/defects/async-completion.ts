import type { Defect } from "../exchange.js";

/** Answers 202 and writes later, so the result has to be polled for. */
export const asyncCompletion: Defect = {
  trait: "write",
  share: 1 / 3,
  serve(exchange) {
    const rehearsed = exchange.rehearse();
    if (rehearsed.status !== 200) return rehearsed;
    const job = exchange.commitLater(2);
    return { status: 202, body: { job_id: job, status: "pending", poll: `/jobs/${job}` }, job };
  },
};
