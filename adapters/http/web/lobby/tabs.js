// The lobby's tabs: the rules, hands to watch, the boards, one's own past hands, and more.

import { drawBoards } from "../club/boards.js";
import { drawOversight } from "../club/oversight.js";
import { drawTournaments } from "../club/tournament.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showTime } from "../common/wording.js";
import { me, watchMe } from "../me/me.js";
import { attempt } from "../page/feedback.js";
import { entry, netOf, pagedList, rowsOr } from "../page/lists.js";
import { drawRules } from "../page/rules.js";
import { keepInHistory, linkTo, recordPath } from "../page/router.js";
import { liveTables } from "./tables.js";
import { roomPath } from "./waiting.js";

const RULES = "web.rules";
const CHANGED_BY_A_HAND = ["web.list.leaders", "web.list.history"];

export async function drawTabs(rooms, signal) {
  const { group } = me.site;
  // Each draws its page, and keeps it up until the signal that it is given aborts.
  const pages = {
    [RULES]: (open) => drawRules(roomPath(rooms.chosen.name), open),
    "web.list.watch": !group && ((open) => liveTables(say("web.list.watch_empty"), open)),
    "web.list.leaders": drawBoards,
    "web.list.history": drawHistory,
    "web.tournament.tab": drawTournaments,
    "web.admin.tab": group?.admin && drawOversight,
  };
  const panel = el("div.tab-page");
  const tabs = Object.keys(pages)
    .filter((key) => pages[key])
    .map((key) => el("button.bare", { value: key, onclick: () => choose(key) }, say(key)));
  let shown = pages[history.state?.tab] ? history.state.tab : RULES;
  let open = new AbortController();

  const show = (key) =>
    attempt(async () => {
      open.abort();
      [shown, open] = [key, new AbortController()];
      keepInHistory({ tab: key });
      for (const tab of tabs) tab.setAttribute("aria-pressed", tab.value === key);
      put(panel, await pages[key](open.signal));
    });

  // On a phone the tabs are at the foot of the screen, and a tap would seem to do nothing.
  const choose = async (key) => {
    await show(key);
    panel.parentNode.scrollIntoView({ block: "nearest" });
  };

  let lastHand = me.player?.last_hand;
  watchMe(() => {
    if (lastHand !== me.player?.last_hand && CHANGED_BY_A_HAND.includes(shown)) show(shown);
    lastHand = me.player?.last_hand;
  }, signal);
  rooms.addEventListener("change", () => shown === RULES && show(RULES));
  signal.addEventListener("abort", () => open.abort());
  await show(shown);
  signal.throwIfAborted();
  return el("section.tabs", el("nav", tabs), panel);
}

async function drawHistory(signal) {
  const empty = say("web.list.history_empty");
  if (!me.player) return rowsOr(empty, []);
  const rows = (items) => items.map(pastHand);
  const record = el("a.button", linkTo(recordPath(me.player.id)), say("web.record.own"));
  return [record, await pagedList("/v1/me/history?void=true", { rows, empty, signal })];
}

function pastHand(played) {
  return el(
    "li",
    entry(say("web.list.hand", played), showTime(played.at)),
    played.void ? el("span.muted", say("status.void")) : netOf(played.net),
    el("a.button", linkTo(`/replay/${played.hand}`), say("web.replay")),
  );
}
