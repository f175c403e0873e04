// The chips that the house gives: a daily check-in, and a top-up for one too poor to sit down.

import { get, orNull, post } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showTime } from "../common/wording.js";
import { attempt, command, toast } from "../page/feedback.js";
import { me } from "./me.js";

/** What would be given now to one who wants to play in `room`. */
export const giftsFor = (room, signal) =>
  get(`/v1/me/gifts?room=${encodeURIComponent(room)}`, { signal });

export function checkInButton(due) {
  return giftButton(due, say("web.wallet.check_in"), "/v1/me/check-in");
}

/** For one too poor for `room`: why they cannot sit down, and what they can do about it. */
export function wayOn(room, needed, signal) {
  const why = el("p", say("refusal.too_few_chips", { needed, chips: me.player.chips }));
  const node = el("div.way-on", why);
  attempt(async () => {
    const gifts = await giftsFor(room, signal).catch(orNull(404));
    if (gifts) put(node, why, offers(gifts, room));
  });
  return node;
}

function offers({ check_in, next_check_in, relief }, room) {
  const topUp = giftButton(relief, say("web.wallet.relief"), "/v1/me/relief", { room });
  if (check_in || relief)
    return el("div.row", check_in > 0 && checkInButton(check_in), relief > 0 && topUp);
  if (!me.site.check_in && !me.site.relief) return el("p.muted", say("web.wallet.no_gifts"));
  return el("p.muted", say("web.wallet.later", { time: showTime(next_check_in) }));
}

function giftButton(chips, label, path, body) {
  const take = async () => toast(say("web.wallet.given", await post(path, body)));
  const onclick = command(take);
  return el(chips ? "button.due" : "button", { onclick }, label, chips > 0 && ` +${chips}`);
}
