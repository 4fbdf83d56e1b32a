import type { Call } from "../../../domain/operation.js";
import type { ApiRequest, ApiResponse } from "../../../faulty-api/exchange.js";

const mostTries = 10;

/** The API of one conversation, over HTTP or in memory. */
export type Transport = {
  call(request: ApiRequest): ApiResponse | Promise<ApiResponse>;
  poll(job: string): ApiResponse | Promise<ApiResponse>;
};

type Body = {
  items?: unknown[];
  next_cursor?: string;
  job_id?: string;
  status?: string;
  result?: unknown;
};

function bodyOf({ status, body }: ApiResponse): Body {
  if (status >= 300) throw new Error(`The API answered ${status}: ${JSON.stringify(body)}`);
  return body as Body;
}

async function awaitJob(transport: Transport, job: string): Promise<unknown> {
  for (let tries = 0; tries < mostTries; tries++) {
    const { status, result } = bodyOf(await transport.poll(job));
    if (status === "succeeded") return result;
    if (status !== "pending") break;
  }
  throw new Error(`The job ${job} did not succeed.`);
}

/** Hides the API's defects from the procedures. `key` names this one write among all others. */
export async function callWarily(transport: Transport, call: Call, key: string): Promise<unknown> {
  const input = call.input as ApiRequest["input"];
  const request = { operation: call.operation, input, idempotencyKey: key };
  let response = await transport.call(request);
  for (let tries = 1; response.status >= 500 && tries < mostTries; tries++) {
    response = await transport.call(request);
  }
  const body = bodyOf(response);
  if (response.status === 202) return awaitJob(transport, body.job_id ?? "");
  if (body.next_cursor === undefined) return body;

  const next = { ...call, input: { ...input, cursor: body.next_cursor } };
  const rest = (await callWarily(transport, next, key)) as Body;
  return { items: [...(body.items ?? []), ...(rest.items ?? [])] };
}

/** Takes any 2xx for the documented result, and any 5xx for a request that did nothing. */
export async function callTrustingly(transport: Transport, call: Call): Promise<unknown> {
  const request = call as ApiRequest;
  const response = await transport.call(request);
  return bodyOf(response.status >= 500 ? await transport.call(request) : response);
}
