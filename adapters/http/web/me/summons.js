// Calling the player to their hand from any screen: a strip with its clock, a chime, a buzz, the
// tab's title, and a line in any dialog.

import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { holdsUpTheDeal, isOwnTurn, isStillIn } from "../common/status.js";
import { Clock } from "../page/clock.js";
import { isShowing, linkTo, tablePath } from "../page/router.js";
import { play } from "../page/sounds.js";
import { me, watchMe } from "./me.js";

let rungFor = null;

export function showSummons(signal) {
  const strip = document.getElementById("summons");
  const clock = new Clock(strip, signal);
  let drawn;

  watchMe(() => {
    const { hand } = me;
    const call = hand && callOf(hand);
    document.title = (call ? `● ${call} · ` : "") + say("web.title");
    document.body.classList.toggle("own-turn", Boolean(call));
    const decision = call && `${hand.id} ${hand.card && hand.asked}`;
    if (decision && decision !== rungFor) play("turn");
    rungFor = decision;

    const words = hand && !isShowing(hand) && (call || (isStillIn(hand) && say("web.me.playing")));
    clock.set(words && call ? hand : null);
    const wanted = words && `${hand.id} ${words}`;
    if (wanted === drawn) return;
    drawn = wanted;
    const parts = [el("strong", words), clock.node, el("span.way", say("web.me.go"))];
    put(strip, words && el(call ? "a.called" : "a", linkTo(tablePath(hand)), parts));
  }, signal);
}

function callOf(view) {
  if (isOwnTurn(view)) return say("web.table.your_turn");
  return holdsUpTheDeal(view) && say("web.me.get_ready");
}
