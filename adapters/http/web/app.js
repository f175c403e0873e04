// The page's entry. It finds the club that the address belongs to, loads who the visitor is there,
// and shows the screen that the address names.

import { showRecord } from "./club/record.js";
import { showTournament } from "./club/tournament.js";
import { get, Problem } from "./common/api.js";
import { loadLanguage, say } from "./common/i18n.js";
import { recall } from "./common/storage.js";
import { groups, onTokenChange, useGroup } from "./common/tokens.js";
import { explain } from "./common/wording.js";
import { showLobby } from "./lobby/lobby.js";
import { showWaiting } from "./lobby/waiting.js";
import { adoptKey } from "./me/key.js";
import { resumeLogin } from "./me/login.js";
import { loadMe } from "./me/me.js";
import { followOwnSeat } from "./me/seat.js";
import { usePublicUrl } from "./page/copying.js";
import { showMessage } from "./page/frames.js";
import { showWhenOffline } from "./page/offline.js";
import { refresh, route } from "./page/router.js";
import { showTable } from "./table/screen.js";

let arriving = true;

async function show(signal) {
  document.title = say("web.title");
  try {
    await adoptKey();
    signal.throwIfAborted();
    const { club, waiting, open } = await screenAt(location.pathname, signal);
    useGroup(!club || club === "web" || club === site.club ? null : club);
    await resumeLogin(signal);
    await loadMe(signal, { waiting });
    followOwnSeat(signal);
    signal.throwIfAborted();
    await open();
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    if (error.status === 401) refresh();
    else showMessage(explain(error));
  }
}

/** The screen for `path`: its `club`, and a function to `open` it. */
async function screenAt(path, signal) {
  const look = (what) => get(`/v1/${what}`, { signal, token: null });
  // An id ends at the first mark that a chat message may have glued to its link.
  const [, kind, id, , player] = path.split("/").map((part) => /^\w*/.exec(part)[0]);
  const first = arriving;
  arriving = false;
  switch (kind) {
    case "": {
      const last = recall("lobby");
      return { club: last in groups() && last, open: () => showLobby(signal, first) };
    }
    case "club":
      return {
        club: id,
        open: () => (player ? showRecord(player, signal) : showLobby(signal, first)),
      };
    case "wait":
      return { waiting: true, open: () => showWaiting(signal) };
    case "tournament": {
      const { club } = await look(`tournaments/${id}`);
      return { club, open: () => showTournament(id, signal) };
    }
    case "table":
    case "watch": {
      // The history entry names the hand on show, so a reload comes back to that one.
      const latest = async () => (kind === "watch" ? id : (await look(`tables/${id}`)).hand);
      const view = await look(`hands/${history.state?.hand ?? (await latest())}`);
      return { club: view.venue.club, open: () => showTable(view, kind === "table" && id, signal) };
    }
    default:
      throw new Problem(404, {});
  }
}

showWhenOffline();
const [site] = await Promise.all([get("/v1/site", { token: null }), loadLanguage()]);
usePublicUrl(site.public_url);
onTokenChange(refresh);
route(show);
