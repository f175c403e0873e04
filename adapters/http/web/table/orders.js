// Standing orders: having one's moves made for the rest of a hand, and being ready for each next.

import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { hasNextHand, keepsDealing } from "../common/status.js";
import { openDialog } from "../page/dialogs.js";
import { command } from "../page/feedback.js";

// Each order's name, and what it does.
const ORDERS = {
  call_down: ["web.order.call_down", "web.order.call_down_help"],
  auto: ["web.order.auto", "web.order.auto_help"],
};

export function ordersButton(hand) {
  function open() {
    const choice = ([order, [name, help]]) => {
      const onclick = command(() => (dialog.close(), hand.giveOrder(order)));
      return el("button.choice", { onclick }, el("strong", say(name)), el("small", say(help)));
    };
    const dialog = openDialog(
      say("web.order.heading"),
      Object.entries(ORDERS).map(choice),
      dealingSwitch(hand),
    );
  }

  return el("button.pill", { onclick: open }, icon("computer"), say("web.order.open"));
}

/** The panel of a player whose order is in force. */
export function orderPanel(hand, latest) {
  const { order } = hand.view;
  const [name, help] = ORDERS[order].map((key) => say(key));
  const cancel = { onclick: command(() => hand.cancelOrder(order)) };
  const controls = () => [el("p.muted.small", help), el("button", cancel, say("web.order.cancel"))];
  return { words: [name, latest], key: ["order", order], controls };
}

export function dealingSwitch(hand) {
  if (!hasNextHand(hand.view)) return null;
  const dress = () => button.setAttribute("aria-pressed", keepsDealing(hand.view));
  const flip = async () => {
    const order = "keep_dealing";
    await (keepsDealing(hand.view) ? hand.cancelOrder(order) : hand.giveOrder(order));
    dress();
  };
  const about = { onclick: command(flip), title: say("web.order.keep_dealing_help") };
  const button = el("button.pill", about, icon("again"), say("web.order.keep_dealing"));
  dress();
  return button;
}
