// Waiting in a public room's pool. The wait lasts as long as this screen does: the server ends it
// when the screen's stream closes, so Back or a closed page leaves nobody to be dealt in.

import { orNull, post, Problem, remove } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { follow } from "../common/stream.js";
import { explain, showRoom } from "../common/wording.js";
import { me } from "../me/me.js";
import { command, toast } from "../page/feedback.js";
import { showScreen } from "../page/frames.js";
import { poll } from "../page/polling.js";
import { go, lobbyPath } from "../page/router.js";

export const roomPath = (room) => `/v1/rooms/${encodeURIComponent(room)}`;

let wanted = null;

/** The screen joins only once its stream is open, so that no wait is ever without one. */
export async function joinPool(room) {
  wanted = room;
  go("/wait");
}

/** False if it is too late, because the player has just been seated. */
export async function leavePool(room) {
  try {
    await remove(`${roomPath(room)}/players`);
    return true;
  } catch (error) {
    if (!(error instanceof Problem && error.code === "in_play")) throw error;
    toast(say("web.pool.too_late"));
    return false;
  }
}

export async function showWaiting(signal) {
  const room = wanted;
  wanted = null;
  if (!room || !me.player) return backToLobby(say("web.pool.over"));

  let cancelling = false;
  const cancel = async () => {
    cancelling = true;
    if ((await leavePool(room)) && !signal.aborted) backToLobby();
  };
  const count = el("p", { role: "status" });
  const show = () => {
    const heading = el("h1", say("web.home.pool", { room: showRoom(room) }));
    const help = el("p.muted", say("web.home.pool_help"));
    const button = el("button", { onclick: command(cancel) }, say("web.cancel"));
    showScreen(el("main.interlude", el("span.chip.spinning"), heading, count, help, button));
    return poll("/v1/rooms", signal, ({ items }) => {
      const waiting = items.find(({ name }) => name === room)?.waiting;
      put(count, waiting > 0 && say("web.home.waiting", { count: waiting }));
    });
  };

  // When a line drops, the server takes the player for gone. So each new line may join once.
  let [mayJoin, waited] = [false, false];
  for await (const { events, fresh } of follow("/v1/me/updates?waiting=true", signal)) {
    const player = events.at(-1);
    if (!player) continue;
    mayJoin ||= fresh;
    if (waited && player.hand) return; // `followOwnSeat` goes there
    if (player.pool === room && count.isConnected) waited = true;
    else if (mayJoin && !cancelling) {
      [mayJoin, waited] = [false, false];
      if (!(await join(room, signal))) return;
      if (!count.isConnected) await show();
    } else if (waited) return backToLobby(!cancelling && say("web.pool.over"));
  }
}

/** Whether the player now waits, with this screen still on show. */
async function join(room, signal) {
  try {
    await post(`${roomPath(room)}/players`);
  } catch (error) {
    if (!(error instanceof Problem) || signal.aborted) throw error;
    backToLobby(explain(error));
    return false;
  }
  // If the screen was left meanwhile, its stream closed too early to end the wait.
  if (signal.aborted) await remove(`${roomPath(room)}/players`).catch(orNull(409));
  return !signal.aborted;
}

function backToLobby(message) {
  if (message) toast(message);
  go(lobbyPath(), { replace: true });
}
