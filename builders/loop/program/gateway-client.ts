import OpenAI, { type APIError } from "openai";
import { errorIn, providerError } from "../../../gateway/provider-error.js";
import { patientFetch } from "./patient-fetch.js";

const dayMs = 24 * 3600_000;

export class GatewayClient extends OpenAI {
  constructor(gatewayUrl: string, token: string) {
    const patience = { fetch: patientFetch, timeout: dayMs, maxRetries: 0 };
    super({ baseURL: `${gatewayUrl}/v1`, apiKey: token, ...patience });
  }

  /** The package loses the words of Gemini's errors, which come in a list, and of Mistral's. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const error = errorIn(body) ?? providerError.parse(body ?? text);
    return super.makeStatusError(status, { error }, text, headers);
  }
}
