// Server-sent events, read with fetch because EventSource cannot send a token. They are asked for
// by POST, since some proxies hold the answer to a GET back until it ends.

import { authorization, Problem } from "./api.js";
import { backOff, dropStalledLines, onWaking, report, setClock } from "./connection.js";

// The server says something every three seconds, so missing two means that the line is dead.
const PULSE_MS = 3000;
const SILENCE_MS = 2 * PULSE_MS + 500;

/**
 * Yields `{events, fresh}` whenever the server says anything, through any outage, for ever.
 * `events` may be empty. `fresh` marks a connection's first, where the stream starts again.
 */
export async function* follow(path, signal) {
  for (let failures = 0; ; failures++) {
    signal.throwIfAborted();
    const line = new Line(signal);
    try {
      let fresh = true;
      for await (const events of line.listen(path)) {
        failures = 0;
        yield { events, fresh };
        fresh &&= events.length === 0;
      }
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Problem) throw error;
      if (failures > 0) report(false);
    } finally {
      line.drop();
    }
    await (line.stalled ? dropStalledLines() : backOff(failures, signal));
  }
}

/** One connection, which drops itself when it falls silent. */
class Line {
  stalled = false;
  #life = new AbortController();
  #heardAt = Date.now();

  constructor(signal) {
    const life = { signal: this.#life.signal };
    signal.addEventListener("abort", () => this.drop(), life);
    addEventListener("offline", () => this.drop(), life);
    // Timers stand still while a phone sleeps, so it must look at the clock as it wakes.
    onWaking(() => Date.now() - this.#heardAt > SILENCE_MS && this.drop(), life.signal);
  }

  drop() {
    this.#life.abort();
  }

  async *listen(path) {
    const headers = { ...authorization(), Accept: "text/event-stream" };
    const init = { method: "POST", headers, cache: "no-store", signal: this.#life.signal };
    const response = await this.#hear(fetch(path, init));
    if (response.status >= 400 && response.status < 429) {
      throw new Problem(response.status, await response.json());
    }
    if (!response.ok) throw new Error(`the stream was refused with ${response.status}`);
    setClock(response);

    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk; !(chunk = await this.#hear(reader.read())).done;) {
      report(true);
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop();
      yield lines.filter((it) => it.startsWith("data:")).map((it) => JSON.parse(it.slice(5)));
    }
  }

  async #hear(promise) {
    const timer = setTimeout(() => {
      this.stalled = true;
      this.drop();
    }, SILENCE_MS);
    const heard = await promise.finally(() => clearTimeout(timer));
    this.#heardAt = Date.now();
    return heard;
  }
}
