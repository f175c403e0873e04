// One player's record: their place, a graph of their net, and how they play.

import { get } from "../common/api.js";
import { drawCard } from "../common/cards.js";
import { el, put, svg } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showName } from "../common/names.js";
import { showNet } from "../common/wording.js";
import { isOutsider, showDoor } from "../me/login.js";
import { select } from "../page/choices.js";
import { attempt } from "../page/feedback.js";
import { showSheet } from "../page/frames.js";
import { netOf } from "../page/lists.js";
import { keepInHistory } from "../page/router.js";
import { periods } from "./boards.js";
import { drawHonours } from "./honours.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 120, 6];

export async function showRecord(player, signal) {
  if (isOutsider()) return showDoor(signal);
  const card = el("section.record");
  async function show(period) {
    const stats = await get(`/v1/players/${player}/stats?period=${period}`, { signal });
    keepInHistory({ period });
    put(card, stats.hands ? drawRecord(stats) : el("p.empty", say("web.record.empty")));
    return stats;
  }

  const [{ name, period }, honours] = await Promise.all([
    show(history.state?.period ?? "all"),
    get(`/v1/players/${player}/honours`, { signal }),
  ]);
  const picker = select(say("web.period.pick"), periods(), period, (it) => attempt(() => show(it)));
  showSheet(el("bdi", name), drawHonours(honours.items), picker, card);
}

function drawRecord(stats) {
  // The board leaves out hands with a computer, so its figure may not be the record's.
  const ranked = stats.board_net === stats.net ? "web.record.rank" : "web.record.rank_by_people";
  const board = { rank: stats.rank, net: showNet(stats.board_net) };
  const place = stats.rank ? say(ranked, board) : say("web.record.unranked");
  const figures = facts(stats).filter(([, value]) => value !== null);
  return [
    el("p.lead", netOf(stats.net), el("span.muted", place)),
    graph(stats),
    el(
      "dl.figures",
      figures.map(([key, value]) => el("div", el("dt", say(key)), el("dd", value))),
    ),
    stats.best_category && [
      el("h2", say("web.record.best", { category: say(`category.${stats.best_category}`) })),
      el(
        "div.hand",
        stats.best_hand.map((card) => drawCard(card)),
      ),
    ],
  ];
}

function facts(stats) {
  const share = (part, whole) => (whole ? `${Math.round((100 * part) / whole)}%` : null);
  const rival = (one) => one && [el("bdi", showName(one)), ` (${one.chips})`];
  const streak = stats.streak > 0 ? "web.record.wins_running" : "web.record.losses_running";
  const ever = (value) => (stats.period === "all" ? value : null); // it is not counted by period
  return [
    ["web.record.hands", stats.hands],
    ["web.record.wins", `${stats.wins} (${share(stats.wins, stats.hands)})`],
    ["web.record.biggest_pot", stats.biggest_pot],
    [streak, ever(Math.abs(stats.streak) || null)],
    ["web.record.folds", share(stats.folds, stats.hands)],
    ["web.record.allins", share(stats.allins, stats.hands)],
    ["web.record.showdowns", stats.showdowns],
    ["web.record.showdown_wins", share(stats.showdown_wins, stats.showdowns)],
    ["web.record.won_from", ever(rival(stats.won_from))],
    ["web.record.lost_to", ever(rival(stats.lost_to))],
  ];
}

function graph({ graph: running, hands }) {
  const nets = running.length < hands ? running : [0, ...running];
  const [low, high] = [Math.min(0, ...nets), Math.max(0, ...nets)];
  const x = (at) => (at * WIDTH) / (nets.length - 1 || 1);
  const y = (net) => MARGIN + ((high - net) * (HEIGHT - 2 * MARGIN)) / (high - low || 1);
  const points = nets.map((net, at) => `${x(at)},${y(net)}`).join(" ");
  const range = { hands: running.length, low: showNet(low), high: showNet(high) };
  return el(
    `figure.graph.${nets.at(-1) < 0 ? "loss" : "gain"}`,
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
      svg("polygon", { points: `0,${y(0)} ${points} ${WIDTH},${y(0)}` }),
      svg("line", { x2: WIDTH, y1: y(0), y2: y(0) }),
      svg("polyline", { points }),
    ),
    el("figcaption.muted.small", say("web.record.graph", range)),
  );
}
