// Taking the player to a hand that the server has seated them in, and keeping them from giving up
// a seat by mistake.

import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { startsByItself } from "../common/status.js";
import { confirmed } from "../page/dialogs.js";
import { go, isShowing, tablePath } from "../page/router.js";
import { cutAt, noteSeal } from "./cut.js";
import { me, watchMe } from "./me.js";

const RESULT_MS = 4500; // to see how the last hand ended, unless the next is dealt sooner
const LAST_CALL_SECONDS = 2.5; // enough for a slow line

let visited = null; // each hand calls only once, so that the lobby can be reached from it

/** Go to each hand of a public room or a tournament, and cut for it: those start by themselves. */
export function followOwnSeat(signal) {
  const [, screen] = location.pathname.split("/");
  const lookingBack = screen === "table" || screen === "replay";
  let timer = null;

  function visit() {
    const { hand } = me;
    if (signal.aborted || !hand || !startsByItself(hand)) return;
    visited = hand.id;
    if (!isShowing(hand)) go(tablePath(hand), { replace: screen === "table" || screen === "wait" });
  }

  watchMe(() => {
    const { hand, live } = me;
    if (!hand) return;
    noteSeal(hand);
    if (!startsByItself(hand)) return;
    if (hand.options.ready && hand.deadline) cutAt(hand.deadline - LAST_CALL_SECONDS, live);
    if (hand.id === visited) return;
    if (hand.card || !lookingBack || isShowing(hand)) visit();
    else timer ??= setTimeout(visit, RESULT_MS);
  }, signal);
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
