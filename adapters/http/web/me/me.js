// The one live model of "me". Screens draw from it, and draw again whenever it changes.
// The server streams it, so every tab and every device has the same.

import { get, orNull, Problem } from "../common/api.js";
import { untilVisible } from "../common/connection.js";
import { say } from "../common/i18n.js";
import { follow } from "../common/stream.js";
import { currentGroup, forgetToken, keepReason, keepToken, tokenOf } from "../common/tokens.js";
import { attempt, toast } from "../page/feedback.js";

export const me = {
  /** What the current club offers, as `/v1/site` gives it. */
  site: null,
  /** The player as `/v1/me` gives them, or null for a visitor who is not signed in. */
  player: null,
  /** The view of the hand that they sit or queue in, unless they have walked out of it. */
  hand: null,
};

const changes = new EventTarget();

/** Call `listener` now, and after each change until `signal` aborts. */
export function watchMe(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  listener();
}

/**
 * Fill the model for the current group, and keep it up until `signal` aborts.
 * With `waiting`, the server takes the player out of the pool as soon as this page has gone.
 */
export async function loadMe(signal, { waiting = false } = {}) {
  const token = tokenOf();
  try {
    const site = await get("/v1/site", { signal });
    Object.assign(me, { site, player: null, hand: null });
    if (site.group) keepToken(currentGroup(), token, site.group.title);
    if (!token) return;
    const news = changesOfPlayer(waiting, signal);
    await news.next();
    attempt(async () => {
      for await (const _ of news) changes.dispatchEvent(new Event("change"));
    });
  } catch (error) {
    if (!(token && error instanceof Problem && error.status === 401)) throw error;
    // Another tab may have replaced the token meanwhile, and that one is good.
    if (tokenOf() === token) {
      keepReason(error.reason);
      forgetToken();
      toast(say(currentGroup() ? "web.login.signed_out" : "web.key.signed_out"));
    }
    await loadMe(signal);
  }
}

/** Too poor to sit down, even with the chips that are staked elsewhere. */
export const lacksChips = (needed) =>
  Boolean(me.player) && me.player.chips + me.player.in_play < needed;

async function* changesOfPlayer(waiting, signal) {
  // A browser has few lines to one server, so a hidden tab that awaits nothing gives its own up.
  const idle = () => document.hidden && me.player && !me.player.pool && !me.player.tournament;
  for (;;) {
    for await (const { events } of follow(`/v1/me/updates?waiting=${waiting}`, signal)) {
      const player = events.at(-1);
      if (player) yield Object.assign(me, { player, hand: await handOf(player, signal) });
      if (idle()) break;
    }
    await untilVisible(signal);
  }
}

async function handOf({ hand, queued_at }, signal) {
  const id = hand ?? queued_at;
  const view = id && (await get(`/v1/hands/${id}`, { signal }).catch(orNull(404, 409)));
  return view && !view.seats[view.seat]?.left ? view : null;
}
