// One seat: who is there, their cards, their stake and what they last did.

import { el, unseen } from "./dom.js";
import { drawFace } from "./faces.js";
import { say } from "./i18n.js";
import { computerNumber, markOf, showName } from "./names.js";
import { showLevel, showNet } from "./wording.js";

const HUES = 6;

/** The cards in front of a seat, from the left. A null `card` lies face down. */
export function cardsAt(view, at) {
  const seat = view.seats[at];
  if (view.card === 0) return [];
  const shown = Boolean(view.result?.categories[at]);
  const hole = { card: seat.hole, secret: !shown && at === view.seat };
  const drawn = view.swapping && !seat.folded ? [{ card: seat.drawn, secret: true }] : [];
  return [hole, ...seat.up.map((card) => ({ card, secret: false })), ...drawn];
}

export function drawSeat(view, at, cards, chips) {
  const seat = view.seats[at];
  const node = el(
    "li.seat",
    { "data-player": seat.player },
    plate(view, at, chips),
    el("div.cards", el("div.hand", cards), isNearest(view, at) && made(view, at)),
    el("div.standing", view.card > 0 && stake(view, at), remark(view, at)),
  );
  node.classList.toggle("own", at === view.seat);
  node.classList.toggle("folded", seat.folded);
  node.classList.toggle("to-act", view.status === "playing" && view.to_act.includes(seat.player));
  node.classList.toggle("winner", view.result?.winner === at);
  return node;
}

const isNearest = (view, at) => at === (view.seat ?? 0);

/** What the nearest cards make: the viewer's own as they grow, or else once they are shown. */
function made(view, at) {
  const category = view.result?.categories[at] ?? (!view.seats[at].folded && view.category);
  return category && el("span.made", { "data-category": category }, say(`category.${category}`));
}

function chipsAt(view, at) {
  const { chips, stake } = view.seats[at];
  return chips + (view.result?.net[at] ?? (view.status === "void" ? 0 : -stake));
}

function plate(view, at, chips = chipsAt(view, at)) {
  const seat = view.seats[at];
  const name = showName(seat);
  // Chat knows a computer by its number, so that is shown too.
  const detail = seat.bot
    ? `${say("bot.name", { number: computerNumber(seat) ?? "" })} · ${showLevel(seat.bot)}`
    : say(at === view.seat ? "web.seat.own_chips" : "web.chips", { chips });
  const mark = markOf(seat, view.seats);
  const named = [el("bdi.name", { title: name }, name), mark && el("span.mark", mark)];
  return el(
    "div.plate",
    avatar(seat, name),
    el("span.who", el("span.named", named), el("span.detail", detail)),
  );
}

function avatar(seat, name) {
  const hue = [...seat.player].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % HUES;
  const face = seat.bot ? drawFace(computerNumber(seat) ?? 1) : [...name][0].toUpperCase();
  return el("span.avatar", { "aria-hidden": "true", "data-hue": seat.bot ? null : hue }, face);
}

function stake(view, at) {
  const net = view.result?.net[at];
  if (net !== undefined) return el(`span.net.${net > 0 ? "gain" : "loss"}`, showNet(net));
  return el("span.stake", el("span.chip"), unseen(say("web.seat.stake")), view.seats[at].stake);
}

function remark(view, at) {
  const seat = view.seats[at];
  const tag = (kind, key, facts) => el(`span.remark.${kind}`, say(key, facts));
  const category = view.result?.categories[at];
  if (category) return !isNearest(view, at) && tag("category", `category.${category}`);
  if (seat.folded) return tag("quiet", "web.seat.folded");
  if (seat.left) return tag("quiet", "web.seat.left");
  if (view.status === "gathering") {
    return seat.ready ? tag("good", "web.seat.ready") : tag("quiet", "web.seat.not_ready");
  }
  if (view.status !== "playing" && view.status !== "showdown") return null;
  if (view.away.includes(at)) return tag("bold", "web.seat.away");
  if (view.to_act.includes(seat.player)) {
    return tag("turn", view.swapping ? "web.seat.choosing" : "web.seat.to_act");
  }
  if (view.swapping) return tag("good", "web.seat.chosen");
  const last = view.actions.findLast(({ seat, round }) => seat === at && round === view.round);
  if (!last) return null;
  if (last.move === "check") return tag("plain", "move.check");
  const kind = last.move === "call" ? "plain" : "bold";
  return tag(kind, `option.${last.move}`, { price: last.paid, least: last.raised });
}
