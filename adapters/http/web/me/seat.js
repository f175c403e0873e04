// Taking the player to a hand that the server has seated them in, and keeping them from giving up
// a seat by mistake.

import { pause } from "../common/connection.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { confirmed } from "../page/dialogs.js";
import { attempt } from "../page/feedback.js";
import { go, tablePath } from "../page/router.js";
import { me, watchMe } from "./me.js";

const RESULT_MS = 3000; // to see how the last hand ended

let visited = null; // each hand calls only once, so that the lobby can be reached from it

/** Go to each hand of a public room or a tournament, since those start by themselves. */
export function followOwnSeat(signal) {
  const follow = async () => {
    const { hand } = me;
    if (!["public", "tournament"].includes(hand?.venue.kind) || hand.id === visited) return;
    const [, screen] = location.pathname.split("/");
    const there = location.pathname === tablePath(hand);
    if (!there && screen === "table") await pause(RESULT_MS, signal);
    if (me.hand?.id !== hand.id) return;
    visited = hand.id;
    if (!there) go(tablePath(hand), { replace: screen === "table" || screen === "wait" });
  };
  watchMe(() => attempt(follow), signal);
}

/** Whether to go on with something that gives up the player's place at a table that waits. */
export function mayGiveUpSeat() {
  const { hand, player } = me;
  if (!hand || (hand.seat !== null && hand.status !== "gathering")) return true;
  const others = hand.seats.filter((seat) => seat.player !== player.id);
  if (others.length && others.every(({ bot }) => bot)) return true;
  const warning = el("p", say(others.length ? "web.seat.give_up" : "web.seat.close_table"));
  const answers = { yes: say("web.table.leave"), no: say("web.table.stay") };
  return confirmed(say("web.seat.elsewhere"), warning, answers);
}
