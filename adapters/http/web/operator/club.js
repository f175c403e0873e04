// One club, for the operator: a tab for each thing that its admins can do.

import { drawOversight } from "../club/oversight.js";
import { get, post } from "../common/api.js";
import { el } from "../common/dom.js";
import { listing, say } from "../common/i18n.js";
import { showName } from "../common/names.js";
import { showRoom, showTime } from "../common/wording.js";
import { entry, pagedList } from "../page/lists.js";
import { tabbed } from "../page/tabs.js";
import { actButton, clubName, showPage } from "./parts.js";
import { drawPlayers } from "./players.js";
import { voidButton } from "./server.js";
import { drawSettings } from "./settings.js";
import { drawTournaments } from "./tournaments.js";

export async function showClub(id, site, signal) {
  const club = await get(`/v1/admin/clubs/${id}`, { signal });
  const pages = {
    "web.operator.tables": (open) => drawTables(club, open),
    "web.operator.players": (open) => drawPlayers(club, open),
    "web.operator.settings": () => drawSettings(club),
    "web.operator.tournaments": (open) => drawTournaments(club, site.bots, open),
    "web.operator.seasons": (open) => drawSeasons(club, open),
    "web.operator.oversight": (open) => drawOversight(open, id),
  };
  showPage(el("bdi", clubName(club)), "/admin", (await tabbed(pages, signal)).node);
}

async function drawTables({ id, closed }, signal) {
  const row = (view) => {
    const title = `${say("web.list.hand", view)} · ${say(`status.${view.status}`)}`;
    const detail = `${showRoom(view.venue.room)} · ${listing(view.seats.map(showName))}`;
    return el("li", entry(title, detail), voidButton(view.id));
  };
  const empty = say(closed ? "web.operator.off" : "web.operator.no_tables");
  const list = { rows: (views) => views.map(row), empty, signal };
  const turn = (way) => () => post(`/v1/admin/clubs/${id}/${way}`);
  return [
    await pagedList(`/v1/admin/hands?club=${id}`, list),
    closed
      ? actButton(say("web.operator.switch_on"), turn("reopen"))
      : actButton(say("web.operator.switch_off"), turn("close"), say("web.operator.off_warning")),
  ];
}

async function drawSeasons({ id }, signal) {
  const path = `/v1/admin/seasons?club=${id}`;
  const row = ({ number, ended_at, standings }) => {
    const podium = standings.slice(0, 3).map(({ name }) => name);
    const detail = ended_at ? [showTime(ended_at), ...podium] : [say("web.operator.running")];
    return el("li", entry(say("web.operator.season", { number }), detail.join(" · ")));
  };
  const { items } = await get(path, { signal });
  return [
    el("ol.rows", items.map(row)),
    actButton(say("web.operator.new_season"), () => post(path), say("web.operator.season_warning")),
  ];
}
