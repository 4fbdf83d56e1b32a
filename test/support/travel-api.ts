import { once } from "node:events";
import express from "express";
import { apiRouter } from "../../faulty-api/router.js";
import { ApiSession } from "../../faulty-api/session.js";
import { travel, travelRecords } from "./travel-domain.js";

/** The travel domain over HTTP, with one session for the token "a" and another for "b". */
export async function travelApi(defects = {}, mostRequests = 100) {
  const session = () =>
    new ApiSession({
      domain: travel,
      defects,
      records: travelRecords(),
      today: "2026-03-14",
      mostRequests,
      onCall() {},
    });
  const sessions = new Map([
    ["a", session()],
    ["b", session()],
  ]);
  const faults = [];
  const router = apiRouter({
    domain: travel,
    sessionOf: (token) => sessions.get(token),
    onFault: (error) => faults.push(error),
  });
  const server = express().use("/api", router).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/api`;

  async function send(path, { body, token = "a", key } = {}) {
    const response = await fetch(path.startsWith("/") ? url + path : path, {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${token}`, ...(key && { "idempotency-key": key }) },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  return {
    send,
    faults,
    book: (body, options) => send("/travellers/T1/bookings", { body, ...options }),
    records: (token = "a") => sessions.get(token).finish(),
    bookings: (token = "a") => Object.values(sessions.get(token).finish().bookings),
    [Symbol.asyncDispose]: async () => server.close().closeAllConnections(),
  };
}
