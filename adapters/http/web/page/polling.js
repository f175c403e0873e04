// Keeping up with what has no stream: the rooms, a group's tables and a tournament.

import { get } from "../common/api.js";
import { pause, untilVisible } from "../common/connection.js";
import { attempt } from "./feedback.js";

const POLL_MS = 2000;

/** Call `listener` with what is at `path` before returning, and then whenever that changes. */
export async function poll(path, signal, listener) {
  let last;
  async function look() {
    const found = await get(path, { signal });
    if (JSON.stringify(found) === last) return;
    last = JSON.stringify(found);
    listener(found);
  }

  await look();
  attempt(async () => {
    for (;;) {
      await pause(POLL_MS, signal);
      await untilVisible(signal);
      await look();
    }
  });
}
