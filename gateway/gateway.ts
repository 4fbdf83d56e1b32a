import { randomBytes } from "node:crypto";
import { promisify } from "node:util";
import express, { type Request, type Response } from "express";
import { InputError } from "../domain/input-error.js";
import { type Admitted, admit, type Refusal } from "./admission.js";
import { anthropicMessages } from "./anthropic-messages.js";
import { exchange } from "./exchange.js";
import type { Gateway, Grant } from "./gateway-types.js";
import { defaultLimits, type Limits } from "./limits.js";
import { listPrice, nothingUsed } from "./meter.js";
import { openaiChat } from "./openai-chat.js";
import { openaiResponses } from "./openai-responses.js";
import { type Provider, splitModel } from "./providers.js";
import { protocolMismatch, type Route, routeTo } from "./routes.js";
import type { Problem, Wire } from "./wire.js";

const wires = [openaiChat, openaiResponses, anthropicMessages];

type Holder = { routes: Route[]; onCall: Grant["onCall"]; inFlight: Set<Promise<void>> };

const badToken = { status: 401, code: "invalid_api_key", message: "unknown or expired token" };

export function createGateway(
  providers: readonly Provider[],
  overrides: Partial<Limits> = {},
): Gateway {
  const limits = { ...defaultLimits, ...overrides };
  const holders = new Map<string, Holder>();
  return {
    handler: createHandler(holders, limits),
    reachable: (menu) => menu.filter(({ model }) => typeof routeTo(model, providers) !== "string"),
    require(model, protocol) {
      const route = routeTo(model, providers);
      const obstacle = typeof route === "string" ? route : protocolMismatch(route, protocol);
      if (obstacle) throw new InputError(obstacle);
    },
    async priceOf(model, usage) {
      const { provider: providerName, name } = splitModel(model);
      const provider = providers.find((candidate) => candidate.name === providerName);
      return provider ? listPrice(usage, 0, { model, name, provider }) : null;
    },
    grant(grant) {
      const token = `botyard-${randomBytes(24).toString("hex")}`;
      const inFlight = new Set<Promise<void>>();
      holders.set(token, { routes: routesOf(grant, providers), onCall: grant.onCall, inFlight });
      return {
        token,
        async revoke() {
          holders.delete(token);
          await Promise.allSettled(inFlight);
        },
      };
    },
  };
}

function routesOf(grant: Grant, providers: readonly Provider[]): Route[] {
  const offers =
    grant.seat === "bot"
      ? grant.menu.map((prices) => ({ model: prices.model, prices }))
      : [{ model: grant.model }];
  return offers.flatMap((offer) => {
    const route = routeTo(offer.model, providers);
    return typeof route === "string" ? [] : [{ ...route, ...offer }];
  });
}

function createHandler(holders: ReadonlyMap<string, Holder>, limits: Limits) {
  const app = express().disable("x-powered-by").disable("etag");
  const readJson = promisify(express.json({ limit: limits.requestBytes, type: () => true }));

  function holderOf(request: Request): Holder | undefined {
    const bearer = request.get("authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
    return holders.get(bearer ?? "") ?? holders.get(request.get("x-api-key") ?? "");
  }

  function unreadable(error: Error): Refusal {
    const tooLarge = "status" in error && error.status === 413;
    const [status, code, message] = tooLarge
      ? [413, "request_too_large", `the request is over ${limits.requestBytes} bytes`]
      : [400, "invalid_request", "the body is not a JSON object"];
    return { model: "", status, code, message };
  }

  for (const wire of wires) {
    for (const endpoint of wire.endpoints) {
      app.post(`/v1${endpoint.path}`, async (request, response) => {
        const holder = holderOf(request);
        if (!holder) return fail(response, wire, badToken);
        const verdict: Admitted | Refusal = await readJson(request, response)
          .then(() => admit(request.body, wire, holder.routes))
          .catch(unreadable);
        // A slow upload can outlive its pass, and `revoke` does not wait for one.
        if (holderOf(request) !== holder) return fail(response, wire, badToken);
        const { onCall, inFlight } = holder;
        if (!("route" in verdict)) {
          const { model, message: reason } = verdict;
          onCall({ model, protocol: wire.protocol, outcome: "refused", reason, ...nothingUsed() });
          return fail(response, wire, verdict);
        }
        const call = exchange({ ...verdict, wire, endpoint, request, response, onCall }, limits);
        inFlight.add(call);
        await call.finally(() => inFlight.delete(call));
      });
    }
  }

  app.get("/v1/models", (request, response) => {
    const holder = holderOf(request);
    if (!holder) return fail(response, openaiChat, badToken);
    const data = holder.routes.map(({ model, provider }) => {
      return { id: model, object: "model", created: 0, owned_by: provider.name };
    });
    response.json({ object: "list", data });
  });

  const paths = wires.flatMap((wire) => wire.endpoints.map(({ path }) => `POST /v1${path}`));
  const message = `not served. Choose from: GET /v1/models, ${paths.join(", ")}`;
  app.use((request, response) => {
    const wire = request.get("anthropic-version") ? anthropicMessages : openaiChat;
    fail(
      response,
      wire,
      holderOf(request) ? { status: 404, code: "unknown_url", message } : badToken,
    );
  });
  return app;
}

function fail(response: Response, wire: Wire, problem: Problem): void {
  response.status(problem.status).json(wire.errorBody(problem));
}
