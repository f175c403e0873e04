// What befell the player in a hand without their choosing it.

import { say } from "../common/i18n.js";
import { namer } from "../common/names.js";
import { narrate } from "../common/narration.js";
import { me } from "./me.js";

/** A sentence, until their next move of their own. Otherwise null. */
export function mishapIn({ view, notices, lostEarlyMove }) {
  if (view.seat === null) return null;
  const { player, left } = view.seats[view.seat];
  if (left && me.player?.banned) return say("refusal.banned");
  if (notices.some((it) => it.removed && it.player === player)) {
    return say("notice.left.removed", { name: say("you") });
  }
  if (lostEarlyMove) return say("web.early.lost");
  const last = notices.findLast(({ seat }) => seat === view.seat);
  return last?.forced === "timed_out" ? narrate(last, view, namer(view))[0] : null;
}
