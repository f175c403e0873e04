// The boards: by period, always with the reader's own place, and the final tables of past seasons.

import { get } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { markOf } from "../common/names.js";
import { me } from "../me/me.js";
import { select } from "../page/choices.js";
import { attempt } from "../page/feedback.js";
import { entry, netOf, pagedList, rowsOr } from "../page/lists.js";
import { keepInHistory, linkTo, recordPath } from "../page/router.js";
import { addBadges } from "./honours.js";

const PERIODS = {
  day: "web.period.day",
  week: "web.period.week",
  season: "web.period.season",
  all: "web.period.all",
};
const WITH_COMPUTERS = "with computers";

export const periods = () => Object.entries(PERIODS).map(([period, key]) => [period, say(key)]);

export async function drawBoards(signal) {
  const ended = (await get("/v1/seasons", { signal })).items.filter((it) => it.ended_at);
  const options = [
    ...periods(),
    [WITH_COMPUTERS, say("web.board.with_computers")],
    ...ended.map((season) => [String(season.number), say("web.board.final", season)]),
  ];
  const board = el("div.board");
  let chosen = history.state?.board ?? "season";

  async function show(choice) {
    chosen = choice;
    keepInHistory({ board: choice });
    const season = ended.find(({ number }) => String(number) === choice);
    const drawn = season ? finalTable(season, signal) : await liveBoard(choice, signal);
    if (chosen === choice) put(board, drawn);
  }

  await show(chosen);
  return [select(say("web.period.pick"), options, chosen, (it) => attempt(() => show(it))), board];
}

const finalTable = ({ standings }, signal) =>
  rowsOr(say("web.list.leaders_empty"), rows(standings, signal));

async function liveBoard(period, signal) {
  const list = {
    rows: (items) => rows(items, signal),
    empty: say("web.list.leaders_empty"),
    signal,
  };
  if (period === WITH_COMPUTERS) return pagedList("/v1/leaderboard", list);
  const [board, own] = await Promise.all([
    pagedList(`/v1/leaderboard?period=${period}`, list),
    me.player && get(`/v1/me/standing?period=${period}`, { signal }),
  ]);
  const place = own && [say("web.board.own", own), " · ", netOf(own.net)];
  return [
    me.player && el("p.own-place", place || say("web.board.unranked")),
    board,
    el("p.muted.small", say("web.board.no_computers")),
  ];
}

function rows(standings, signal) {
  const company = standings.map(({ id, name }) => ({ player: id, name }));
  const drawn = standings.map((one, at) => {
    const about = entry(one.name, say("web.list.record", one), markOf(company[at], company));
    const parts = [el("span.rank", one.rank), about, netOf(one.net)];
    const link = el("a.whole-row", linkTo(recordPath(one.id)), parts);
    return el(one.id === me.player?.id ? "li.own" : "li", { "data-player": one.id }, link);
  });
  addBadges(drawn, signal);
  return drawn;
}
