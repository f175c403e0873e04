// The page at /replay/{hand}: a hand to step through, and this browser's own check of its deal.

import { get, orNull, Problem } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { loadLanguage, say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { isOver } from "../common/status.js";
import { groups, useGroup } from "../common/tokens.js";
import { explain } from "../common/wording.js";
import { languagePicker } from "../page/choices.js";
import { showWhenOffline } from "../page/offline.js";
import { lobbyPath } from "../page/router.js";
import { drawStepper } from "./stepper.js";
import { drawVerdict } from "./verdict.js";

const path = `/v1/hands/${/^\/+replay\/+(\w*)/.exec(location.pathname)[1]}`;
const root = document.getElementById("screen");

/** The hand as its club's token in this browser may see it, or else as the public may. */
async function loadHand() {
  const { club } = (await get(path, { token: null })).venue;
  useGroup(club in groups() ? club : null);
  // A token that has since been revoked should not keep anybody from a shared link.
  return (await loadWith({}).catch(orNull(401))) ?? loadWith({ token: null });
}

/** The hand as it stands, its notices, its export once it is over, and a view at any version. */
async function loadWith(options) {
  const view = await get(path, options);
  const [notices, record] = await Promise.all([
    get(`${path}/events`, options),
    isOver(view) ? get(`${path}/export`, options) : null,
  ]);
  const views = new Map([[view.version, view]]);
  const viewAt = async (version) => {
    if (!views.has(version)) views.set(version, await get(`${path}?version=${version}`, options));
    return views.get(version);
  };
  return { view, notices: notices.slice(0, view.version), record, viewAt };
}

function drawBar(title) {
  document.title = title;
  return el(
    "header.bar",
    el("a.button.bare", { href: lobbyPath(), "aria-label": say("web.lobby") }, icon("back")),
    el("h1", title),
    languagePicker(draw),
  );
}

function draw() {
  drawing?.abort();
  drawing = new AbortController();
  if (hand instanceof Problem) {
    put(
      root,
      drawBar(say("web.replay")),
      el("main", el("p.trouble", { role: "alert" }, explain(hand))),
    );
    return;
  }
  const { stage, log } = drawStepper(hand, drawing.signal);
  const { summary, details } = drawVerdict(hand);
  put(
    root,
    drawBar(say("replay.title", hand.view)),
    el("main", el("div.viewing", summary, stage), el("div.reading", log, details)),
  );
}

let drawing;
showWhenOffline();
const [hand] = await Promise.all([
  loadHand().catch((error) => (error instanceof Problem ? error : Promise.reject(error))),
  loadLanguage(),
]);
draw();
