// The lobby's tabs: the rules, hands to watch, the boards, one's own past hands, and more.

import { drawBoards } from "../club/boards.js";
import { drawOversight } from "../club/oversight.js";
import { drawTournaments } from "../club/tournament.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showTime } from "../common/wording.js";
import { me, watchMe } from "../me/me.js";
import { entry, netOf, pagedList, rowsOr } from "../page/lists.js";
import { drawRules } from "../page/rules.js";
import { linkTo, recordPath } from "../page/router.js";
import { tabbed } from "../page/tabs.js";
import { liveTables } from "./tables.js";
import { roomPath } from "./waiting.js";

const RULES = "web.rules";
const CHANGED_BY_A_HAND = ["web.list.leaders", "web.list.history"];

export async function drawTabs(rooms, signal) {
  const { group } = me.site;
  const pages = {
    [RULES]: (open) => drawRules(roomPath(rooms.chosen.name), open),
    "web.list.watch": !group && ((open) => liveTables(say("web.list.watch_empty"), open)),
    "web.list.leaders": drawBoards,
    "web.list.history": drawHistory,
    "web.tournament.tab": drawTournaments,
    "web.admin.tab": group?.admin && drawOversight,
  };
  const { node, redraw } = await tabbed(pages, signal);
  let lastHand = me.player?.last_hand;
  watchMe(() => {
    if (lastHand !== me.player?.last_hand) redraw(CHANGED_BY_A_HAND);
    lastHand = me.player?.last_hand;
  }, signal);
  rooms.addEventListener("change", () => redraw([RULES]));
  return node;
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
