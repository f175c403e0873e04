// The server at a glance, and the list of its clubs.

import { get, post } from "../common/api.js";
import { el } from "../common/dom.js";
import { language, say } from "../common/i18n.js";
import { keepAdminToken } from "../common/tokens.js";
import { showTime } from "../common/wording.js";
import { entry } from "../page/lists.js";
import { refresh } from "../page/router.js";
import { actButton, clubLink, clubName, linkRow, showPage } from "./parts.js";
import { searchable } from "./search.js";

export async function showServer(signal) {
  const search = { label: say("web.operator.find_club"), row: clubRow, signal };
  const [status, clubs] = await Promise.all([
    get("/v1/admin/status", { signal }),
    searchable("/v1/admin/clubs", search),
  ]);
  const signOut = () => {
    keepAdminToken(null);
    refresh();
  };
  showPage(
    say("web.operator.title"),
    null,
    drawAttention(status),
    el("section", drawFigures(status)),
    el("section", drawDays(status.days, "hands", "web.operator.hands_by_day")),
    el("section", drawDays(status.days, "players", "web.operator.players_by_day")),
    el("section", el("h2", say("web.operator.clubs")), clubs),
    el("button", { onclick: signOut }, say("web.account.sign_out")),
  );
}

function clubRow(club) {
  const detail = [club.key, club.closed && say("web.operator.off")].filter(Boolean).join(" · ");
  return linkRow(clubLink(club), entry(clubName(club), detail));
}

function drawAttention({ bots, damaged, muted, stopped }) {
  const row = (title, detail, button) => el("li", entry(title, detail), button);
  const rows = [
    Object.keys(bots).map((name) => !bots[name] && row(say("web.operator.bot_down", { name }))),
    damaged.map(({ hand, club, unfinished }) =>
      row(
        say("web.operator.damaged", { club: clubName(club) }),
        `${hand} · ${say(unfinished ? "web.operator.damaged_stuck" : "web.operator.damaged_over")}`,
        unfinished && voidButton(hand),
      ),
    ),
    muted.map((club) => row(say("web.operator.muted", { club: clubName(club) }))),
    stopped.map(({ id, failure }) => row(say("web.operator.stopped", { name: id }), failure)),
  ]
    .flat()
    .filter(Boolean);
  if (!rows.length) return el("section", el("p.gain", say("web.operator.all_well")));
  return el("section.attention", el("h2", say("web.operator.attention")), el("ol.rows", rows));
}

export const voidButton = (hand) =>
  actButton(
    say("web.operator.void"),
    () => post(`/v1/admin/hands/${hand}/void`),
    say("web.operator.void_warning"),
  );

function drawFigures({ bots, database_bytes, daily_backups, last_backup }) {
  const state = (up) =>
    up ? el("span.gain", say("web.operator.up")) : el("span.loss", say("web.operator.down"));
  const megabytes = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 };
  const noBackup = daily_backups ? "web.operator.no_backup" : "web.operator.backups_off";
  const figures = [
    ...Object.entries(bots).map(([name, up]) => [name, state(up)]),
    [say("web.operator.size"), (database_bytes / 1e6).toLocaleString(language(), megabytes)],
    [say("web.operator.backup"), last_backup ? showTime(last_backup) : say(noBackup)],
  ];
  return el(
    "dl.figures",
    figures.map(([name, value]) => el("div", el("dt", name), el("dd", value))),
  );
}

function drawDays(days, what, heading) {
  const most = Math.max(1, ...days.map((day) => day[what]));
  const date = ({ day }) =>
    new Date(day * 86_400_000).toLocaleDateString(language(), {
      month: "short",
      day: "numeric",
      timeZone: "UTC",
    });
  const bar = (day) => {
    const node = el("li", { "aria-label": `${date(day)}: ${day[what]}`, title: day[what] });
    node.style.setProperty("--share", day[what] / most);
    return node;
  };
  const figures = { today: days.at(-1)[what], most: Math.max(...days.map((day) => day[what])) };
  return [
    el("div.lead", el("h2", say(heading)), el("span.muted.small", say("web.operator.today", figures))),
    el("ol.days", days.map(bar)),
    el("p.lead.muted.small", el("span", date(days[0])), el("span", date(days.at(-1)))),
  ];
}
