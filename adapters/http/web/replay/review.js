// The player's own decisions on a graph of their chances, with what each cost and a way to try it
// again.

import { get, post, Problem } from "../common/api.js";
import { el, put, svg } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { describeReason, explain, showMove } from "../common/wording.js";
import { attempt, command } from "../page/feedback.js";
import { go, keepInHistory, practicePath } from "../page/router.js";

const MARKS = { fine: "", slip: "?", mistake: "!" };

/** Null unless the hand is the viewer's own, and finished. `show` puts a version on the table. */
export function drawReview({ view, notices }, show, signal) {
  if (view.seat === null || !view.result) return null;
  const heading = el("h2", say("web.review.heading"));
  const node = el("section.review", heading, el("p.muted", say("web.review.thinking")));
  const moves = notices.filter(({ seat }) => seat === view.seat);
  attempt(async () => {
    try {
      const review = await get(`/v1/hands/${view.id}/review`, { signal });
      const onTable = (at) => show(moves[at].version - 1);
      put(node, heading, el("p", describeReason(review.summary)), decisions(review, view, onTable));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      put(node, heading, el("p.muted", explain(error)));
    }
  });
  return node;
}

function decisions({ decisions: all, costliest }, view, onTable) {
  if (!all.length) return null;
  const detail = el("div.decision", { "aria-live": "polite" });
  const points = all.map((decision, at) => {
    const about = { "aria-label": describe(decision), onclick: () => choose(at) };
    return el(`button.point.${decision.grade}`, about, MARKS[decision.grade]);
  });

  function choose(at) {
    const retry = async () => {
      const { hand } = await post(`/v1/hands/${view.id}/retries`, { decision: at });
      go(practicePath(hand));
    };
    keepInHistory({ decision: at });
    points.forEach((point, other) => point.setAttribute("aria-pressed", other === at));
    put(
      detail,
      el("p", describe(all[at])),
      el(
        "div.row",
        el("button", { onclick: () => onTable(at) }, say("web.review.show")),
        el("button.primary", { onclick: command(retry) }, say("web.review.retry")),
      ),
    ).dataset.grade = all[at].grade;
  }

  choose(history.state?.decision ?? costliest ?? all.length - 1);
  return [graph(all, points), detail];
}

function graph(all, points) {
  const places = all.map(({ chance }, at) => [(100 * (at + 0.5)) / all.length, 100 - 100 * chance]);
  places.forEach(([x, y], at) => Object.assign(points[at].style, { left: `${x}%`, top: `${y}%` }));
  const line = [[0, places[0][1]], ...places, [100, places.at(-1)[1]]].join(" ");
  const curve = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    [0, 50, 100].map((y) => svg("line", { x2: 100, y1: y, y2: y })),
    svg("polyline", { points: line }),
  );
  const scale = [100, 50, 0].map((share) => el("span", `${share}%`));
  return el(
    "figure.graph.chances",
    el("div.scale", { "aria-hidden": "true" }, scale),
    el("div.plot", curve, points),
    el("figcaption.muted.small", say("web.review.graph")),
  );
}

function describe({ card, move, amount, grade, reason, loss, best, best_amount }) {
  return say(grade === "fine" ? "review.line.fine" : "review.line.fault", {
    card,
    loss,
    move: showMove(move, amount),
    grade: say(`review.grade.${grade}`),
    reason: describeReason(reason),
    best: showMove(best, best_amount),
  });
}
