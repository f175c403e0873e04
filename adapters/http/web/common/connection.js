// Whether the server can be reached, when to try it again, and what time it is there.

const LONGEST_PAUSE_MS = 3000;
const POOLED_LINES = 6; // how many a browser keeps open to one server
const PROBE_MS = 1000;

/** Fires "change" when `online` does, and "stall" when requests under way should be given up. */
export const connection = Object.assign(new EventTarget(), { online: true });

let skew = 0;
let probing = null;

export function report(online) {
  if (connection.online === online) return;
  connection.online = online;
  connection.dispatchEvent(new Event("change"));
}

/**
 * When one line has stalled, the browser's idle ones probably have too, and each would cost a
 * whole time-out. So use them all at once: giving up on a request closes its line.
 */
export function dropStalledLines() {
  report(false);
  const probe = () =>
    fetch("/static/icon.svg", { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) });
  probing ??= Promise.allSettled(Array.from({ length: POOLED_LINES }, probe)).then(() => {
    probing = null;
    connection.dispatchEvent(new Event("stall"));
  });
  return probing;
}

/** The server's time in seconds. Deadlines go by it, and a phone's own clock may be far out. */
export const serverNow = () => Date.now() / 1000 + skew;

export function setClock({ headers }) {
  if (headers.has("Showhand-Time")) skew = headers.get("Showhand-Time") - Date.now() / 1000;
}

/** Call `listener` when the phone wakes or finds a network, until `signal` aborts. */
export function onWaking(listener, signal) {
  addEventListener("online", listener, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}

/** Wait for `ms`, or less if the phone wakes meanwhile. Throws once `signal` has aborted. */
export async function pause(ms, signal) {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    onWaking(resolve, over.signal);
  });
  over.abort();
  signal?.throwIfAborted();
}

export async function untilVisible(signal) {
  while (document.hidden) await pause(60_000, signal);
}

/** The pause before trying again. It varies, so that a restarted server is not stampeded. */
export function backOff(failures, signal) {
  return pause(Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2), signal);
}

/** Call `listener` every `ms`, until `signal` aborts. */
export function every(ms, listener, signal) {
  const timer = setInterval(listener, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}
