// The one live model of "me". It outlasts the screens, which draw from it and draw again whenever
// it changes. The server streams it, so every tab and every device has the same.

import { get, orNull, Problem } from "../common/api.js";
import { onWaking, untilVisible } from "../common/connection.js";
import { followHand } from "../common/hand.js";
import { say } from "../common/i18n.js";
import { randomHex } from "../common/random.js";
import { isOver, usesWallets } from "../common/status.js";
import { recall, remember } from "../common/storage.js";
import { follow } from "../common/stream.js";
import { currentGroup, forgetToken, keepReason, keepToken, tokenOf } from "../common/tokens.js";
import { attempt, toast } from "../page/feedback.js";

export const me = {
  /** What the current club offers, as `/v1/site` gives it. */
  site: null,
  /** The player as `/v1/me` gives them, or null for a visitor who is not signed in. */
  player: null,
  /** The `Hand` that they sit or queue in, or null. */
  live: null,
  /** Its view, unless it is over or they have walked out of it. */
  get hand() {
    const view = this.live?.view;
    return view && !isOver(view) && !view.seats[view.seat]?.left ? view : null;
  },
};

const TAB = randomHex();
const changes = new EventTarget();
const changed = () => changes.dispatchEvent(new Event("change"));
let model = null;

const comeToTheFront = () => document.hidden || remember("front", TAB);
comeToTheFront();
onWaking(comeToTheFront);
addEventListener("pagehide", () => model?.life.abort());

/** Call `listener` now, and after each change until `signal` aborts. */
export function watchMe(listener, signal) {
  changes.addEventListener("change", listener, { signal });
  listener();
}

/** Have the model stand for whoever this browser is in the current group. */
export function loadMe() {
  const who = `${currentGroup()} ${tokenOf()}`;
  if (model?.who !== who || model.life.signal.aborted) {
    model?.life.abort();
    const life = new AbortController();
    model = { who, life, loaded: load(life) };
  }
  return model.loaded;
}

/** The player's chips, less what they have staked. `view` is a hand of theirs that is on show. */
export function ownChips(view = me.live?.view) {
  const { chips, in_play, hand } = me.player;
  const unsettled = view?.id === hand && usesWallets(view) && view.status !== "void";
  if (!unsettled || view.seat === null) return chips + in_play;
  return chips + in_play + (view.result?.net[view.seat] ?? -view.seats[view.seat].stake);
}

/** Too poor to sit down, even with the chips that are held for another hand. */
export const lacksChips = (needed) => Boolean(me.player) && ownChips() < needed;

async function load(life) {
  const [token, { signal }] = [tokenOf(), life];
  try {
    const site = await get("/v1/site", { signal });
    Object.assign(me, { site, player: null, live: null });
    if (site.group) keepToken(currentGroup(), token, site.group.title);
    if (!token) return;
    const news = changesOfPlayer(signal);
    await news.next();
    attempt(async () => {
      try {
        for await (const _ of news) changed();
      } finally {
        life.abort();
      }
    });
  } catch (error) {
    life.abort();
    if (!(token && error instanceof Problem && error.status === 401)) throw error;
    // Another tab may have replaced the token meanwhile, and that one is good.
    if (tokenOf() === token) {
      keepReason(error.reason);
      forgetToken();
      toast(say(currentGroup() ? "web.login.signed_out" : "web.key.signed_out"));
    }
    await loadMe();
  }
}

async function* changesOfPlayer(signal) {
  let held = null;
  signal.addEventListener("abort", () => held?.life.abort());
  for (;;) {
    for await (const { events } of follow("/v1/me/updates", signal)) {
      const player = events.at(-1);
      if (player) {
        const id = player.hand ?? player.queued_at;
        if (id !== held?.id) {
          held?.life.abort();
          held = hold(id);
        }
        const live = await held.hand;
        signal.throwIfAborted();
        yield Object.assign(me, { player, live });
      }
      if (isIdle()) break;
    }
    held?.life.abort();
    held = null;
    await untilVisible(signal);
  }
}

/** A browser has few lines to one server. Of its hidden tabs, only the last one seen keeps watch. */
function isIdle() {
  if (!document.hidden || !me.player || me.player.pool) return false;
  return !(me.live || me.player.tournament) || recall("front") !== TAB;
}

/** Follow the hand `id` until `life` is aborted. `hand` gives it once it has a view. */
function hold(id) {
  const life = new AbortController();
  const hand = new Promise((resolve) => {
    const seen = (it) => {
      resolve(it);
      if (it === me.live) changed();
    };
    const following = () => followHand(id, seen, life.signal, { aside: true });
    attempt(() => id && following().catch(orNull(404, 409))).finally(() => resolve(null));
  });
  return { id, life, hand };
}
