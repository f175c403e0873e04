// Whether the player has a place at the table, and why not if they have lost it.

import { me } from "../me/me.js";

const isMe = ({ player }) => player === me.player?.id;

export const isQueued = (view) => view.queue.some(isMe);

export const hasPlace = (view) => isQueued(view) || view.seats.some((it) => isMe(it) && !it.left);

/**
 * The key of the message that says why the player's seat has gone, or null if it has not.
 * `before` is the hand followed before `latest`, and `known` is the last answer.
 */
export function lostSeat(latest, before, known) {
  if (hasPlace(latest.view)) return null;
  const left = latest.notices.findLast((it) => it.type === "left" && isMe(it));
  if (left) return `notice.left.${left.reason}`;
  const removed = latest.notices.some((it) => it.removed && isMe(it));
  if (removed) return "notice.left.removed";
  if (known || !before || !hasPlace(before.view)) return known;
  // The seat went in a hand that passed while this page was asleep.
  const timedOut = ({ seat, forced }) => seat === before.view.seat && forced === "timed_out";
  return before.notices.some(timedOut) ? "notice.left.timed_out" : "web.table.seat_gone";
}
