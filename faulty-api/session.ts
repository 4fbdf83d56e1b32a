import type { CalendarDate } from "../domain/calendar.js";
import {
  applyCall,
  type Domain,
  OperationError,
  operationOf,
  type Records,
  writes,
} from "../domain/operation.js";
import { canonicalJson } from "../domain/rows.js";
import { type DefectPlan, defects } from "./defects.js";
import { type ApiRequest, type ApiResponse, type Exchange, failure } from "./exchange.js";

const statusOf = { invalid_request: 400, not_found: 404, conflict: 409 };
const longestLoggedInput = 1000;

export type ApiCall = { operation: string; input: unknown; status: number };

export type SessionOptions = {
  domain: Domain;
  defects: DefectPlan;
  records: Records;
  today: CalendarDate;
  mostRequests: number;
  onCall(call: ApiCall): void;
};

type Job = { due: number; run(): ApiResponse; response?: ApiResponse };

/**
 * One conversation's own records behind the API. Its clock is the number of requests that it has
 * had, so a slow bot sees exactly what a fast one does.
 */
export class ApiSession {
  #records: Records;
  #clock = 0;
  readonly #jobs = new Map<string, Job>();
  readonly #written = new Set<string>();
  readonly #byKey = new Map<string, { content: string; response: ApiResponse }>();

  constructor(readonly options: SessionOptions) {
    this.#records = options.records;
  }

  call(request: ApiRequest): ApiResponse {
    return this.#tick(request, () => this.#answer(request));
  }

  poll(id: string): ApiResponse {
    return this.#tick({ operation: "getJob", input: { job_id: id } }, () => {
      const job = this.#jobs.get(id);
      if (!job) return failure(404, "not_found", `There is no job ${id}.`);
      const { response } = job;
      if (!response) return { status: 200, body: { job_id: id, status: "pending" }, job: id };
      const end =
        response.status === 200
          ? { status: "succeeded", result: response.body }
          : { status: "failed", ...(response.body as object) };
      return { status: 200, body: { job_id: id, ...end } };
    });
  }

  /** The final records. A write that was accepted lands whether or not anyone waited for it. */
  finish(): Records {
    this.#runJobs(Number.POSITIVE_INFINITY);
    return this.#records;
  }

  #tick({ operation, input }: ApiRequest, answer: () => ApiResponse): ApiResponse {
    const { mostRequests, onCall } = this.options;
    if (++this.#clock > mostRequests) {
      return failure(429, "too_many_requests", `These records allow ${mostRequests} requests.`);
    }
    this.#runJobs(this.#clock);
    const response = answer();
    const text = JSON.stringify(input);
    const logged =
      text.length > longestLoggedInput ? `${text.slice(0, longestLoggedInput)}…` : input;
    onCall({ operation, input: logged, status: response.status });
    return response;
  }

  #runJobs(now: number): void {
    for (const job of this.#jobs.values()) {
      if (job.due <= now) job.response ??= job.run();
    }
  }

  #answer(request: ApiRequest): ApiResponse {
    const isWrite = writes(operationOf(this.options.domain, request.operation));
    const content = isWrite ? canonicalJson([request.operation, request.input]) : "";
    const key = isWrite ? request.idempotencyKey : undefined;
    const earlier = key ? this.#byKey.get(key) : undefined;
    if (earlier) {
      return earlier.content === content
        ? earlier.response
        : failure(422, "idempotency_key_reused", "This key was used for a different request.");
    }

    const exchange = this.#exchange(request, !this.#written.has(content));
    const defect = this.options.defects[request.operation];
    const { lost, ...response } = defect
      ? defects[defect].serve(exchange)
      : { ...exchange.commit(), lost: undefined };
    const outcome = lost ?? response;
    if (isWrite && outcome.status < 300) {
      this.#written.add(content);
      if (key) this.#byKey.set(key, { content, response: outcome });
    }
    return response;
  }

  #exchange({ operation, input }: ApiRequest, firstTry: boolean): Exchange {
    const run = (given: unknown, keep: boolean): ApiResponse => {
      const { domain, today } = this.options;
      try {
        const applied = applyCall(domain, this.#records, { operation, input: given }, today);
        if (keep) this.#records = applied.records;
        return { status: 200, body: applied.result };
      } catch (error) {
        if (!(error instanceof OperationError)) throw error;
        return failure(statusOf[error.code], error.code, error.message);
      }
    };
    return {
      input,
      firstTry,
      commit: (given = input) => run(given, true),
      rehearse: () => run(input, false),
      commitLater: (requests) => {
        const id = `JOB-${1001 + this.#jobs.size}`;
        this.#jobs.set(id, { due: this.#clock + requests, run: () => run(input, true) });
        return id;
      },
    };
  }
}
