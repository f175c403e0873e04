// The lobby of the web's own club or of a chat group: who you are, the ways to a table, and tabs.

import { whyClosed } from "../club/closed.js";
import { dailyCard } from "../club/daily.js";
import { openTournaments } from "../club/tournament.js";
import { drawCard } from "../common/cards.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { remember } from "../common/storage.js";
import { currentGroup, groups } from "../common/tokens.js";
import { isOutsider, showDoor } from "../me/login.js";
import { me } from "../me/me.js";
import { languagePicker, select } from "../page/choices.js";
import { showScreen } from "../page/frames.js";
import { clubPath, go, tablePath } from "../page/router.js";
import { Rooms, startForm } from "./start.js";
import { liveTables } from "./tables.js";
import { drawTabs } from "./tabs.js";
import { drawWallet } from "./wallet.js";

/** One who is `arriving` at the site in the middle of a hand is taken straight to it. */
export async function showLobby(signal, arriving) {
  const { group } = me.site;
  if (isOutsider()) return showDoor(signal);
  if (arriving && me.hand?.status === "playing") return go(tablePath(me.hand));
  remember("lobby", currentGroup());

  const rooms = new Rooms();
  const [closed, tables, tournaments, daily] = await Promise.all([
    whyClosed(me.site.club, signal),
    group && liveTables(say("web.group.no_table"), signal),
    openTournaments(signal),
    dailyCard(signal),
    rooms.follow(signal),
  ]);
  const wallet = me.player && drawWallet(rooms, signal);
  const warning = closed && el("p.warning", closed);
  const play = el(
    "section.play",
    clubPicker(),
    wallet,
    warning,
    tournaments,
    tables,
    startForm(rooms),
    daily,
  );
  const footer = el("footer", say("web.home.play_chips"));
  showScreen(el("main.lobby", hero(group), play, await drawTabs(rooms, signal), footer));
}

function hero(group) {
  const fan = [null, "Ts", "Js", "Qs", "Ks"].map((card) => drawCard(card));
  return el(
    group ? "header.hero.of-group" : "header.hero",
    languagePicker(),
    el("div.fan", { "aria-hidden": "true" }, fan),
    el("h1", el("span", { lang: "zh" }, "梭哈"), " ", el("span", { lang: "en" }, "Show Hand")),
    el("p", group ? el("bdi", group.title || say("web.group.own")) : say("web.home.tagline")),
  );
}

/** For a browser that is signed in to a group: the choice between it, any others and the web. */
function clubPicker() {
  const named = ([id, title], at) => [id, title || say("web.group.numbered", { number: at + 1 })];
  const held = Object.entries(groups()).map(named);
  const pick = (club) => go(clubPath(club));
  const options = [...held, ["web", say("web.group.none")]];
  return held.length > 0 && select(say("web.group.pick"), options, currentGroup() ?? "web", pick);
}
