// The player's part in a fair deal: note the seal, and only then cut. The replay checks both.

import { orNull, Problem } from "../common/api.js";
import { serverNow } from "../common/connection.js";
import { randomHex } from "../common/random.js";
import { recall, remember } from "../common/storage.js";
import { attempt } from "../page/feedback.js";

const HANDS_KEPT = 500;

const planned = new WeakSet();

/** A seal proves something only if it was seen before the deal, so it is never replaced. */
export function noteSeal({ id, status, seal }) {
  if (status !== "gathering" || !seal || recall(`seal.${id}`)) return;
  const noted = [...(recall("sealed")?.split(" ") ?? []), id];
  for (const old of noted.slice(0, -HANDS_KEPT)) {
    remember(`seal.${old}`, null);
    remember(`cut.${old}`, null);
  }
  remember("sealed", noted.slice(-HANDS_KEPT).join(" "));
  remember(`seal.${id}`, seal);
}

/** Say "ready", cutting with `text` or else with this browser's own randomness. */
export async function cutAndReady(hand, text = "") {
  const key = `cut.${hand.id}`;
  const earlier = recall(key);
  const cut = text.trim() || earlier || randomHex(); // two tabs must not cut differently
  remember(key, cut);
  try {
    await hand.move({ move: "ready", cut });
  } catch (error) {
    // The replay must not look for a cut that was never taken.
    if (error instanceof Problem) remember(key, earlier);
    throw error;
  }
}

/** For a hand that starts by itself: cut at the server's `time`, if that is still `wanted`. */
export function cutAt(time, hand, wanted = () => true) {
  if (planned.has(hand)) return;
  planned.add(hand);
  const cut = () => {
    planned.delete(hand);
    const due = hand.view.options.ready && !hand.life.signal.aborted && wanted();
    if (due) attempt(() => cutAndReady(hand).catch(orNull(409)));
  };
  setTimeout(cut, (time - serverNow()) * 1000);
}
