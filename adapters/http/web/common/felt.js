// The table as one viewer sees it. It draws a view, and has no clock and no buttons.

import { drawCard } from "./cards.js";
import { el, put } from "./dom.js";
import { say } from "./i18n.js";
import { dealIn, payOut, turnOver } from "./motion.js";
import { cardsAt, drawSeat } from "./seat.js";

// Counter-clockwise from the viewer, by the number of seats.
const PLACES = [
  [],
  ["bottom"],
  ["bottom", "top"],
  ["bottom", "top-right", "top-left"],
  ["bottom", "right", "top", "left"],
  ["bottom", "right", "top-right", "top-left", "left"],
];
const DEAL_STEP_MS = 70;
const STACK = 5; // chips
const MOST_CHIPS = 5 * STACK;

const drawn = new WeakMap();

/**
 * Fill `container`, which needs a height of its own. What is new since the last call moves.
 * `ownChips` are the viewer's, for a caller who knows them better than the view does.
 */
export function drawFelt(container, view, ownChips) {
  const before = drawn.get(container);
  const sameHand = before?.view.id === view.id;
  const old = sameHand ? before.cards : new Map();
  const cards = new Map();

  // A card that has not changed keeps its element, so that it finishes its movement.
  const cardAt = (at, { card, secret }, place) => {
    const key = `${at} ${place}`;
    const face = `${card} ${secret}`;
    const node = old.get(key)?.face === face ? old.get(key).node : drawCard(card, { secret });
    cards.set(key, { face, node, place });
    return node;
  };
  const count = view.seats.length;
  const seats = view.seats.map((_, at) => {
    const hand = cardsAt(view, at).map((card, place) => cardAt(at, card, place));
    const seat = drawSeat(view, at, hand, at === view.seat ? ownChips : undefined);
    seat.dataset.place = PLACES[count][(at - (view.seat ?? 0) + count) % count];
    return seat;
  });
  const centre = drawCentre(view);
  const cloth = { "data-seats": count, "data-bare": view.card === 0 };
  container.classList.add("felt");
  put(container, el("div.cloth", cloth, centre, el("ol.seats", { role: "list" }, seats)));
  drawn.set(container, { view, cards });

  if (!before || (sameHand && view.version < before.view.version)) return;
  moveCards(old, cards, centre);
  if (view.result && !before.view.result) {
    payOut(centre.querySelectorAll(".stack"), seats[view.result.winner]);
  }
}

function moveCards(old, cards, centre) {
  let dealt = 0;
  for (const [key, { node }] of [...cards].sort(([, a], [, b]) => a.place - b.place)) {
    if (!old.has(key)) dealIn(node, centre, DEAL_STEP_MS * dealt++);
    else if (old.get(key).node !== node) turnOver(node);
  }
}

function drawCentre(view) {
  if (view.card === 0) {
    return el("div.centre", el("span.crest", { "aria-hidden": "true", lang: "zh" }, "梭哈"));
  }
  return el(
    "div.centre",
    drawPot(view),
    el("p.stage", stage(view), " · ", say("web.felt.cap", view)),
  );
}

/** The pile and the figure grow with the root of the pot, so that small pots differ too. */
function drawPot({ pot, rules }) {
  const chips = Math.min(Math.round(Math.sqrt(pot / rules.base)), MOST_CHIPS);
  const several = (length, make) => Array.from({ length }, (_, at) => make(at));
  const stack = (at) =>
    el(
      "span.stack",
      several(Math.min(STACK, chips - at * STACK), () => el("i")),
    );
  const pile = el("span.pile", several(Math.ceil(chips / STACK), stack));
  const node = el("p.pot", pile, el("span", say("web.felt.pot")), " ", el("strong", pot));
  node.style.setProperty("--heap", chips / MOST_CHIPS);
  return node;
}

function stage(view) {
  if (view.result?.verdict || view.status === "showdown") return say("web.felt.showdown");
  if (view.status !== "playing") return say(`status.${view.status}`);
  if (view.swapping) return say("web.felt.swap");
  if (view.extra_round) return say("web.felt.extra_round");
  return say("web.felt.round", { round: view.round || 1 });
}
