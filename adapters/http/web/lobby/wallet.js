// The player's own corner of the lobby: their chips, their gifts, and where they sit or wait.

import { el, put, redraw } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { isOver } from "../common/status.js";
import { showRoom } from "../common/wording.js";
import { showAccount } from "../me/account.js";
import { checkInButton, giftsFor, wayOn } from "../me/gifts.js";
import { lacksChips, me, ownChips, watchMe } from "../me/me.js";
import { attempt, command } from "../page/feedback.js";
import { entry } from "../page/lists.js";
import { go, tablePath } from "../page/router.js";
import { leavePool } from "./waiting.js";

export function drawWallet(rooms, signal) {
  const node = el("div.own-corner");
  let due = 0;
  const draw = () => redraw(node, () => put(node, parts(rooms.chosen, due, signal)));
  const update = () => {
    draw();
    attempt(async () => {
      const before = due;
      due = (await giftsFor(rooms.chosen.name, signal)).check_in;
      if (due !== before) draw();
    });
  };
  rooms.addEventListener("change", update);
  let drawn;
  watchMe(() => {
    // Most moves in the player's hand change nothing here.
    const facts = JSON.stringify([me.player, ownChips(), me.hand?.id]);
    if (facts !== drawn) update();
    drawn = facts;
  }, signal);
  return node;
}

function parts(room, due, signal) {
  const { player, site } = me;
  const poor = lacksChips(room.chips_to_sit);
  const chips = [el("span.chip"), say("web.chips", { chips: ownChips() })];
  const wallet = el(
    "div.wallet",
    entry(player.name, chips),
    site.check_in > 0 && !poor && checkInButton(due),
    el("button", { onclick: showAccount }, say("web.account.heading")),
  );
  return [wallet, poor && wayOn(room.name, room.chips_to_sit, signal), whereabouts()];
}

function whereabouts() {
  const { hand, player } = me;
  if (hand)
    return el("button.return", { onclick: () => go(tablePath(hand)) }, say("web.home.return"));
  if (player.banned) return el("p.warning", say("refusal.banned"));
  if (me.live && !isOver(me.live.view)) return el("p.muted", say("web.home.walked_out"));
  if (!player.pool) return null;
  const cancel = el(
    "button",
    { onclick: command(() => leavePool(player.pool)) },
    say("web.cancel"),
  );
  return el("div.wallet", el("p", say("web.home.pool", { room: showRoom(player.pool) })), cancel);
}
