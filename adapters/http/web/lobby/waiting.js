// Waiting in a public room's pool. The wait lasts as long as this screen does: the server ends it
// when the screen's stream closes, so Back or a closed page leaves nobody to be dealt in.

import { Problem, post, remove } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showRoom } from "../common/wording.js";
import { me, watchMe } from "../me/me.js";
import { command, toast } from "../page/feedback.js";
import { showScreen } from "../page/frames.js";
import { poll } from "../page/polling.js";
import { go, lobbyPath, tablePath } from "../page/router.js";

export const roomPath = (room) => `/v1/rooms/${encodeURIComponent(room)}`;

let cancelling = false;

export async function joinPool(room) {
  await post(`${roomPath(room)}/players`);
  cancelling = false;
  go("/wait");
}

export async function leavePool(room) {
  cancelling = true;
  try {
    await remove(`${roomPath(room)}/players`);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "in_play")) throw error;
    toast(say("web.pool.too_late"));
  }
}

export async function showWaiting(signal) {
  const room = me.player?.pool;
  watchMe(() => me.player?.pool || endWait(), signal);
  signal.throwIfAborted();
  const count = el("p", { role: "status" });
  showScreen(
    el(
      "main.interlude",
      el("span.chip.spinning"),
      el("h1", say("web.home.pool", { room: showRoom(room) })),
      count,
      el("p.muted", say("web.home.pool_help")),
      el("button", { onclick: command(() => leavePool(room)) }, say("web.cancel")),
    ),
  );
  await poll("/v1/rooms", signal, ({ items }) => {
    const waiting = items.find(({ name }) => name === room)?.waiting;
    put(count, waiting > 0 && say("web.home.waiting", { count: waiting }));
  });
}

function endWait() {
  if (!me.hand && !cancelling) toast(say("web.pool.over"));
  go(me.hand ? tablePath(me.hand) : lobbyPath(), { replace: true });
}
