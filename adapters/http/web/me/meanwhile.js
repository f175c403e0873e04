// What became of the player's hand or tournament while they looked at something else, or had the
// page closed. It stays at the top of the page until they have read it.

import { fateIn } from "../club/placing.js";
import { get, orNull } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { namer } from "../common/names.js";
import { narrate } from "../common/narration.js";
import { hasNextHand } from "../common/status.js";
import { recall, remember } from "../common/storage.js";
import { showNet } from "../common/wording.js";
import { iconButton } from "../page/dialogs.js";
import { attempt } from "../page/feedback.js";
import { isShowing } from "../page/router.js";
import { me, watchMe } from "./me.js";
import { mishapIn } from "./mishaps.js";

const known = new Map(); // where this tab last knew each player to be
let told = { player: null, lines: [] };

export function showMeanwhile(signal) {
  const { player } = me;
  if (told.player !== player?.id) told = { player: player?.id, lines: [] };
  draw();
  if (!player) return;
  const tell = (story, id) =>
    attempt(async () => {
      const path = location.pathname;
      const lines = (await story(id, path).catch(orNull(404, 409))) ?? [];
      // Once a whole hand has been played at the table, older news can go unread.
      if (told.player !== player.id || !(lines.length || path.startsWith("/table/"))) return;
      told.lines = lines.filter(Boolean);
      draw();
    });

  watchMe(() => {
    const key = `place.${player.id}`;
    const before = known.get(key) ?? JSON.parse(recall(key) ?? "{}");
    const now = { hand: me.player.hand ?? me.player.queued_at, tournament: me.player.tournament };
    known.set(key, now);
    if (now.hand === before.hand && now.tournament === before.tournament) return;
    remember(key, JSON.stringify(now));
    if (before.tournament && !now.tournament) tell(ofTournament, before.tournament);
    else if (before.hand && before.hand !== now.hand) tell(ofHand, before.hand);
  }, signal);
}

function draw() {
  const close = () => {
    told.lines = [];
    draw();
  };
  const note = told.lines.length > 0 && [
    el("p", told.lines.join(" ")),
    iconButton("close", say("web.close"), close),
  ];
  put(document.getElementById("meanwhile"), note);
}

/** `path` is the screen that was on show, which has told its own news. */
async function ofHand(id, path) {
  const [view, notices] = await Promise.all([
    get(`/v1/hands/${id}`),
    get(`/v1/hands/${id}/events`),
  ]);
  // The view of one who has lost their seat no longer names the table.
  if (isShowing(view, path) || (!view.venue.table && path.startsWith("/table/"))) return [];
  const own = (notice) => narrate(notice, view, namer(view, me.player.id));
  if (view.seat === null) {
    const left = notices.findLast(({ type, player }) => type === "left" && player === me.player.id);
    return left && left.reason !== "left" ? own(left) : [];
  }
  const mishap = mishapIn({ view, notices });
  if (!mishap && view.seats[view.seat].left) return [];
  const { result, number, seat } = view;
  return [
    result
      ? say("web.me.result", { number, net: showNet(result.net[seat]) })
      : own(notices.at(-1))[0],
    mishap,
    view.card > 0 && hasNextHand(view) && !me.live && say("web.table.no_seat"),
  ];
}

async function ofTournament(id, path) {
  if (path === `/tournament/${id}` || path.startsWith("/table/")) return [];
  const tournament = await get(`/v1/tournaments/${id}`);
  const fate = fateIn(tournament);
  return fate ? [say("web.me.tournament", { ...tournament, fate })] : [];
}
