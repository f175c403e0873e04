// A showdown in slow motion. The hand is already over, so this only holds back what is known: the
// cards that came after the last bet, and then each hole card. No control and no clock waits for it.

import { isStill } from "../common/motion.js";
import { isStillIn } from "../common/status.js";

const CARD_MS = 750;
const WHOLE_MS = 3000;

/** The views to show between `before` and `after`, and the milliseconds for each. */
export function slowMotion(before, after) {
  const sameHand = before?.id === after.id && before.status === "playing";
  if (!sameHand || !after.result?.verdict || isStill() || document.hidden) return { views: [] };
  const onlyComputers = after.seats.every(({ bot, folded }) => bot || folded);
  if (onlyComputers && after.seat !== null && !isStillIn(before)) return { views: [] };

  // The viewer's own cards come last in each round, as the ones that they wait for.
  const live = [...after.seats.keys()]
    .filter((at) => !after.seats[at].folded)
    .sort((a, b) => (a === after.seat) - (b === after.seat));
  let seats = after.seats.map((seat, at) => {
    if (seat.folded) return seat;
    const hole = at === after.seat ? seat.hole : null;
    return { ...seat, hole, up: seat.up.slice(0, before.seats[at].up.length) };
  });
  const views = [];
  const show = (at, change) => {
    seats = seats.map((seat, other) => (other === at ? { ...seat, ...change } : seat));
    const dealt = seats[after.seat]?.up.length === after.seats[after.seat]?.up.length;
    const category = (dealt ? after : before).category;
    views.push({ ...after, status: "showdown", result: null, seats, category });
  };

  show();
  for (let count = 1; count < after.card; count++) {
    for (const at of live.filter((at) => seats[at].up.length < count)) {
      show(at, { up: after.seats[at].up.slice(0, count) });
    }
  }
  for (const at of live.filter((at) => !seats[at].hole)) show(at, { hole: after.seats[at].hole });
  return { views, ms: Math.min(CARD_MS, WHOLE_MS / views.length) };
}
