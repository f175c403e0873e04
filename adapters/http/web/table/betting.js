// The moves on offer in play, each with its price. A move always has the same place in the row.

import { drawCard } from "../common/cards.js";
import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { command } from "../page/feedback.js";
import { field } from "../page/fields.js";

export function bettingControls(hand) {
  const { options, rules } = hand.view;
  const button = (move, price) =>
    el(`button.move.${move}`, { onclick: command(() => hand.move({ move })) }, label(move, price));
  const [slider, raise] = options.raise ? raising(hand, options, rules.base) : [];
  return [
    slider,
    el(
      "div.moves",
      button("fold"),
      options.check ? button("check") : options.call ? button("call", options.call) : gap("check"),
      raise ?? gap("raise"),
      options.allin ? button("allin", options.allin) : gap("allin"),
    ),
  ];
}

/** The moves that can be given before one's turn. Tapping the one that is held takes it back. */
export function earlyControls(hand) {
  const { early, held } = hand.view;
  const button = (move, price) => {
    const chosen = held?.kind === move;
    const send = () => (chosen ? hand.withdrawMove() : hand.move({ move, early: true }));
    const attributes = { "aria-pressed": String(chosen), onclick: command(send) };
    return el(
      "button.early",
      attributes,
      el("small", say("web.early.label")),
      " ",
      label(move, price),
    );
  };
  return [
    el("p.muted.small", { role: "status" }, say(held ? "web.early.held" : "web.early.help")),
    el(
      "div.moves",
      button("fold"),
      early.check ? button("check") : early.call && button("call", early.call),
    ),
  ];
}

/** Each choice shows the card that it turns up and the card that it keeps hidden. */
export function swapControls(hand) {
  const { hole, drawn } = hand.view.seats[hand.view.seat];
  const outcome = (key, card, secret) => el("span.outcome", drawCard(card, { secret }), say(key));
  const choice = (move, shown, hidden) =>
    el(
      `button.move.${move}`,
      { onclick: command(() => hand.move({ move })) },
      label(move),
      outcome("web.swap.shows", shown, false),
      outcome("web.swap.hides", hidden, true),
    );
  return el("div.swaps", choice("keep", drawn, hole), choice("swap", hole, drawn));
}

/** The empty place of a move that is not on offer. */
const gap = (move) => el("span.move", { "aria-hidden": "true" }, label(move));

function label(move, price) {
  return el("span.label", say(`move.${move}`), price && [" ", el("strong", price)]);
}

function raising(hand, { raise: [least, most], call }, step) {
  const range = { type: "range", min: least, max: most, step, value: least };
  const about = { "aria-label": say("web.bet.amount"), oninput: relabel };
  const slider = field(`raise ${hand.id} ${hand.view.asked}`, { ...range, ...about });
  const send = (amount = slider.valueAsNumber) => hand.move({ move: "raise", amount });
  const button = el("button.move.raise.primary", { onclick: command(() => send()) });
  const half = Math.round(most / 2 / step) * step;
  const atOnce = [...new Set([half, most])]
    .filter((amount) => amount > least)
    .map((amount) =>
      el("button.at-once", { onclick: command(() => send(amount)) }, label("raise", amount)),
    );

  function relabel() {
    const amount = slider.valueAsNumber;
    const total = call && el("small", say("web.bet.total", { total: call + amount }));
    put(button, label("raise", amount), total);
  }
  function nudge(key, sign, steps) {
    const onclick = () => {
      slider.stepUp(steps);
      slider.dispatchEvent(new Event("input"));
    };
    return el("button.nudge", { "aria-label": say(key), onclick }, sign);
  }

  relabel();
  const row = [nudge("web.bet.less", "−", -1), slider, nudge("web.bet.more", "+", 1)];
  return [least < most && el("div.amount", row, atOnce), button];
}
