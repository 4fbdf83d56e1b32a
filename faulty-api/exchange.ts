import type { Operation } from "../domain/operation.js";

export type ApiRequest = {
  operation: string;
  input: Record<string, unknown>;
  idempotencyKey?: string | undefined;
};

export type ApiResponse = {
  status: number;
  body: unknown;
  /** The id of a job to poll. */
  job?: string;
};

export function failure(status: number, code: string, message: string): ApiResponse {
  return { status, body: { error: { code, message } } };
}

/** One request, as a defect sees it. */
export type Exchange = {
  input: Record<string, unknown>;
  /** The same write has not been sent before in this conversation. */
  firstTry: boolean;
  /** Carries the operation out as documented. */
  commit(input?: Record<string, unknown>): ApiResponse;
  /** What `commit` would answer now, with nothing changed. */
  rehearse(): ApiResponse;
  /** Commits once this many further requests have come, and returns the job's id. */
  commitLater(requests: number): string;
};

export type Defect = {
  /** It picks operations by this trait, never by name, and takes this share of them. */
  trait: Operation["trait"];
  share: number;
  /** `lost` is the answer that never arrived, which a retry with the same key is given. */
  serve(exchange: Exchange): ApiResponse & { lost?: ApiResponse };
};
