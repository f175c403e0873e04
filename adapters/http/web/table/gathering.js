// Before the deal: sitting down, inviting friends, adding computers, and the cut.

import { post, remove } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { namer, showName } from "../common/names.js";
import { narrate } from "../common/narration.js";
import { startsByItself } from "../common/status.js";
import { currentGroup } from "../common/tokens.js";
import { chipsToSit } from "../common/wording.js";
import { cutAndReady } from "../me/cut.js";
import { wayOn } from "../me/gifts.js";
import { isOutsider, loginButton } from "../me/login.js";
import { lacksChips, me } from "../me/me.js";
import { mayGiveUpSeat } from "../me/seat.js";
import { nameField, signUp } from "../me/sign_up.js";
import { levelPicker } from "../page/choices.js";
import { linkBox } from "../page/copying.js";
import { iconButton, openDialog } from "../page/dialogs.js";
import { attempt, command } from "../page/feedback.js";
import { go, tablePath } from "../page/router.js";
import { dealingSwitch } from "./orders.js";
import { fairDealMark } from "./seal.js";

const DEPARTURES_TOLD = 2;

/** What stands between an onlooker and a seat. `beside` draws a button to go next to the way in. */
export function joining(view, { signal }, beside = () => null) {
  if (isOutsider()) {
    const controls = () => loginButton(signal);
    return { headline: say("web.table.watching"), key: ["login"], controls };
  }
  if (me.player?.banned) {
    return { headline: say("web.table.watching"), key: ["banned"], controls: beside };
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
  const ready = { onclick: command(() => cutAndReady(hand)) };
  return [
    el("div.pills", fairDealMark(hand), dealingSwitch(hand)),
    !startsByItself(view) && el("div.row", inviteButton(view), addComputer(hand)),
    view.options.ready && el("button.primary", ready, say("web.gather.deal")),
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
