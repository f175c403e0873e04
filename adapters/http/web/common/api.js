// Requests to the server. One that gets no answer is sent again until it does.

import { backOff, connection, report, setClock } from "./connection.js";
import { randomHex } from "./random.js";
import { tokenOf } from "./tokens.js";

const ANSWER_MS = 10_000;
const PATIENT_MS = 3_600_000;

/** The server's "no": `status`, a stable `code`, and the `facts` that its message needs. */
export class Problem extends Error {
  constructor(status, { code = "unknown", detail = "", facts = {}, reason = null }) {
    super(detail);
    Object.assign(this, { status, code, facts, reason });
  }
}

/**
 * Options are `signal`, a `token` to use instead of the current group's (null for none), and
 * `patient`, for an answer that may take minutes.
 */
export const get = (path, options) => request("GET", path, undefined, options);

/** Every try carries the same Idempotency-Key, so the command takes effect once. */
export const post = (path, body, options) => request("POST", path, body, options);

export const replace = (path, body, options) => request("PUT", path, body, options);

export const remove = (path, options) => request("DELETE", path, undefined, options);

/** For `catch`: a refusal with one of these statuses is an answer of null. */
export function orNull(...statuses) {
  return (error) => {
    if (error instanceof Problem && statuses.includes(error.status)) return null;
    throw error;
  };
}

export function authorization(token = tokenOf()) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

async function request(method, path, body, { signal, token, patient } = {}) {
  const headers = { ...authorization(token), "Accept-Language": document.documentElement.lang };
  if (method !== "GET") headers["Idempotency-Key"] = randomHex();
  if (body) headers["Content-Type"] = "application/json";
  const init = { method, headers, body: JSON.stringify(body), cache: "no-cache" };
  for (let failures = 0; ; failures++) {
    const answer = await attempt(path, init, patient ? PATIENT_MS : ANSWER_MS);
    signal?.throwIfAborted();
    report(answer !== null);
    if (answer?.ok) return answer.content;
    if (answer) throw new Problem(answer.status, answer.content ?? {});
    await backOff(failures, signal);
  }
}

/** Null when the outcome is unknown, or when a read was only put off by the rate limit. */
async function attempt(path, init, limit) {
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  const timer = setTimeout(giveUp, limit);
  connection.addEventListener("stall", giveUp);
  try {
    const response = await fetch(path, { ...init, signal: patience.signal });
    const { ok, status, headers } = response;
    if (status > 500 || (status === 429 && init.method === "GET")) return null;
    setClock(response);
    const isJson = status !== 204 && headers.get("Content-Type")?.includes("json");
    return { ok, status, content: isJson ? await response.json() : null };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    connection.removeEventListener("stall", giveUp);
  }
}
