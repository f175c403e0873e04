// The page's entry. It finds the club that the address belongs to, loads who the visitor is there,
// and shows the screen that the address names.

import { showDaily } from "./club/daily.js";
import { showRecord } from "./club/record.js";
import { showTournament } from "./club/tournament.js";
import { get, orNull, Problem } from "./common/api.js";
import { loadLanguage, say } from "./common/i18n.js";
import { recall } from "./common/storage.js";
import { currentGroup, groups, onTokenChange, tokenOf, useGroup } from "./common/tokens.js";
import { explain } from "./common/wording.js";
import { showLobby } from "./lobby/lobby.js";
import { showWaiting } from "./lobby/waiting.js";
import { adoptKey } from "./me/key.js";
import { resumeLogin } from "./me/login.js";
import { loadMe, me } from "./me/me.js";
import { showMeanwhile } from "./me/meanwhile.js";
import { followOwnSeat } from "./me/seat.js";
import { showSummons } from "./me/summons.js";
import { usePublicUrl } from "./page/copying.js";
import { makeRoomForStrips, showMessage } from "./page/frames.js";
import { showWhenOffline } from "./page/offline.js";
import { refresh, route } from "./page/router.js";
import { showReplay } from "./replay/screen.js";
import { showTable } from "./table/screen.js";

let arriving = true;
let site;

async function show(signal) {
  document.title = say("web.title");
  try {
    if (/^\/admin\b/.test(location.pathname)) {
      const { showOperator } = await import("./operator/screen.js");
      return await showOperator(site, signal);
    }
    await adoptKey();
    signal.throwIfAborted();
    const { club, open } = await screenAt(location.pathname, signal).catch(deadEnd);
    signal.throwIfAborted();
    useGroup(!club || club === "web" || club === site.club ? null : club);
    await resumeLogin(signal);
    await loadMe();
    for (const follow of [showSummons, showMeanwhile, followOwnSeat]) {
      signal.throwIfAborted();
      follow(signal);
    }
    signal.throwIfAborted();
    await open();
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    if (error.status === 401) refresh();
    else showMessage(explain(error));
  }
}

/** Even a link to nothing is a screen, on which the player is called to their turn. */
const deadEnd = (error) => ({ club: currentGroup(), open: () => Promise.reject(error) });

/** The screen for `path`: its `club`, and a function to `open` it. */
async function screenAt(path, signal) {
  const look = (what) => get(`/v1/${what}`, { signal, token: null });
  // An id ends at the first mark that a chat message may have glued to its link.
  const [, kind, id, part, player] = path.split("/").map((part) => /^\w*/.exec(part)[0]);
  const first = arriving;
  arriving = false;
  switch (kind) {
    case "": {
      const last = recall("lobby");
      return { club: last in groups() && last, open: () => showLobby(signal, first) };
    }
    case "club":
      if (part === "daily") return { club: id, open: () => showDaily(signal) };
      return {
        club: id,
        open: () => (player ? showRecord(player, signal) : showLobby(signal, first)),
      };
    case "wait":
      return { open: () => showWaiting(signal) };
    case "tournament": {
      const { club } = await look(`tournaments/${id}`);
      return { club, open: () => showTournament(id, signal) };
    }
    case "table": {
      // The history entry names the hand on show, so a reload comes back to that one.
      const shown = history.state?.hand;
      const own = !shown && me.hand?.venue.table === id && me.hand;
      const view = own || (await look(`hands/${shown ?? (await look(`tables/${id}`)).hand}`));
      return { club: view.venue.club, open: () => showTable(view, id, signal) };
    }
    case "watch":
    case "practice": {
      const view = await findHand(history.state?.hand ?? id, kind === "practice", signal);
      return { club: view.venue.club, open: () => showTable(view, null, signal) };
    }
    case "replay": {
      const { venue } = await findHand(id, false, signal);
      return { club: venue.club, open: () => showReplay(id, signal) };
    }
    default:
      throw new Problem(404, {});
  }
}

/** A practice hand is seen by its player alone, who may be any of this browser's. */
async function findHand(id, likelyOwn, signal) {
  const held = [currentGroup(), null, ...Object.keys(groups())].map((group) => tokenOf(group));
  for (const token of new Set(likelyOwn ? held : [null, ...held])) {
    const view = await get(`/v1/hands/${id}`, { signal, token }).catch(orNull(401, 404));
    if (view) return view;
  }
  throw new Problem(404, {});
}

async function start() {
  showWhenOffline();
  makeRoomForStrips();
  [site] = await Promise.all([get("/v1/site", { token: null }), loadLanguage()]);
  usePublicUrl(site.public_url);
  onTokenChange(refresh);
  route(show);
}

// In a browser that is too old, `too_old.js` has taken the screen away.
if (document.getElementById("screen")) start();
