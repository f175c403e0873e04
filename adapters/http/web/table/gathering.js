// Before the deal: sitting down, inviting friends, adding computers, and the cut.

import { post, remove } from "../common/api.js";
import { serverNow } from "../common/connection.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { namer, showName } from "../common/names.js";
import { narrate } from "../common/narration.js";
import { startsByItself } from "../common/status.js";
import { currentGroup } from "../common/tokens.js";
import { chipsToSit } from "../common/wording.js";
import { wayOn } from "../me/gifts.js";
import { isOutsider, loginButton } from "../me/login.js";
import { lacksChips, me } from "../me/me.js";
import { mayGiveUpSeat } from "../me/seat.js";
import { nameField, signUp } from "../me/sign_up.js";
import { levelPicker } from "../page/choices.js";
import { linkBox } from "../page/copying.js";
import { iconButton, openDialog } from "../page/dialogs.js";
import { attempt, command } from "../page/feedback.js";
import { textField } from "../page/fields.js";
import { go, tablePath } from "../page/router.js";
import { cutAndReady, sealButton } from "./seal.js";

// At four bytes each, this many characters still fit the server's limit on a cut.
const MAX_CUT = 64;
const LAST_CALL_SECONDS = 2;
const DEPARTURES_TOLD = 2;

/** What stands between an onlooker and a seat. `beside` draws a button to go next to the way in. */
export function joining(view, { signal }, beside = () => null) {
  if (isOutsider()) {
    const controls = () => loginButton(signal);
    return { headline: say("web.table.watching"), key: ["login"], controls };
  }
  const headline = say("web.table.invited");
  if (lacksChips(chipsToSit(view))) {
    const controls = () => wayOn(view.venue.room, chipsToSit(view), signal);
    return { headline, key: ["poor", me.player.chips], controls };
  }
  return { headline, key: ["join", view.vacancy], controls: () => joinForm(view, beside()) };
}

function joinForm(view, beside) {
  const name = !me.player && nameField();
  const join = async () => {
    if (!(await signUp(name)) || !(await mayGiveUpSeat())) return;
    const sitting = post(`/v1/tables/${view.venue.table}/players`, { queue: true });
    await sitting.finally(() => go(tablePath(view), { replace: true }));
  };
  const button = el("button.primary", say(view.vacancy ? "web.table.sit" : "web.table.queue"));
  return el("form.row", { onsubmit: command(join) }, beside, name, button);
}

/** Why seats at this hand are empty: the last few who lost theirs, and have not come back. */
export function departures({ view, notices }) {
  const gone = ({ type, player, reason }) =>
    type === "left" && reason !== "left" && !view.seats.some((seat) => seat.player === player);
  const name = namer(view, me.player?.id);
  const told = notices.filter(gone).slice(-DEPARTURES_TOLD);
  return told.flatMap((notice) => narrate(notice, view, name)).join(" ");
}

export function gatheringControls(hand) {
  const { view } = hand;
  return [
    !startsByItself(view) && el("div.row", inviteButton(view), addComputer(hand)),
    sealButton(view, "web.seal.short"),
    view.options.ready && cutForm(hand),
  ];
}

/** Give each computer on the felt a button that sends it away. */
export function offerToRemoveComputers(felt, view) {
  for (const seat of view.seats.filter(({ bot }) => bot)) {
    const label = say("web.gather.remove", { name: showName(seat) });
    const send = command(() => remove(`/v1/hands/${view.id}/bots/${seat.player}`));
    const plate = felt.querySelector(`[data-player="${seat.player}"] .plate`);
    plate.append(iconButton("close", label, send));
  }
}

function inviteButton(view) {
  const label = say("web.gather.invite");
  const help = say(currentGroup() ? "web.group.invite_help" : "web.gather.invite_help");
  const onclick = () => openDialog(label, el("p", help), linkBox(tablePath(view), label));
  return el("button.invite", { onclick }, icon("link"), label);
}

function addComputer(hand) {
  const level = levelPicker(me.site.bots);
  // Not a `command`: two quick taps here do mean two computers.
  const onclick = () => attempt(() => post(`/v1/hands/${hand.id}/bots`, { bot: level.value }));
  return el("div.joined", el("button", { onclick }, say("web.gather.add_computer")), level);
}

function cutForm(hand) {
  const hints = { maxlength: MAX_CUT, autocomplete: "off", title: say("web.seal.cut_hint") };
  const text = textField(`cut ${hand.id}`, say("web.seal.cut"), hints);
  const form = el(
    "form.row",
    { onsubmit: command(() => cutAndReady(hand, text.value)) },
    text,
    el("button.primary", say("web.gather.cut_and_ready")),
  );
  if (startsByItself(hand.view) && hand.view.deadline) {
    // The hand should not start without a cut of this player's. What they have typed so far may be
    // half a word, and easy to guess, so the browser's own randomness is sent.
    const lastCall = () => form.isConnected && attempt(() => cutAndReady(hand));
    setTimeout(lastCall, (hand.view.deadline - serverNow() - LAST_CALL_SECONDS) * 1000);
  }
  return form;
}
