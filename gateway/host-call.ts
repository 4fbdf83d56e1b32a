import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Gateway, Grant, ModelCall } from "./gateway-types.js";

export type HostCall<Answer> = { call: ModelCall; answer?: Answer };

export type Terms<G = Grant> = G extends unknown ? Omit<G, "onCall"> : never;

/** One call from the host itself, filtered, capped, retried and metered like a call from a box. */
export async function callFromHost<Answer>(
  gateway: Gateway,
  terms: Terms,
  send: (gatewayUrl: string, token: string) => Promise<Answer>,
): Promise<HostCall<Answer>> {
  const server = createServer(gateway.handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const calls: ModelCall[] = [];
  const pass = gateway.grant({ ...terms, onCall: (call) => calls.push(call) });
  const gatewayUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [sent] = await Promise.allSettled([send(gatewayUrl, pass.token)]);
  await pass.revoke();
  server.close().closeAllConnections();

  const [call] = calls;
  if (call?.outcome === "answered" && sent.status === "fulfilled") {
    return { call, answer: sent.value };
  }
  // The gateway's account of a failure says more than the client's error does.
  if (call && call.outcome !== "answered") return { call };
  throw sent.status === "rejected" ? sent.reason : new Error("the gateway saw no call");
}
