// Finding a player, and what the operator can do for or about them.

import { get, post, remove } from "../common/api.js";
import { el } from "../common/dom.js";
import { listing, say } from "../common/i18n.js";
import { randomHex } from "../common/random.js";
import { showNet } from "../common/wording.js";
import { openDialog } from "../page/dialogs.js";
import { entry } from "../page/lists.js";
import {
  act,
  actButton,
  asks,
  clubLink,
  clubName,
  labelled,
  linkRow,
  numberField,
  showPage,
} from "./parts.js";
import { searchable } from "./search.js";

export function drawPlayers({ id }, signal) {
  const row = (one) => linkRow(`/admin/player/${one.id}`, entry(one.name, describe(one)));
  const search = { label: say("web.operator.find_player"), row, signal };
  return searchable(`/v1/admin/clubs/${id}/players`, search);
}

function describe(one) {
  const facts = [
    say("web.chips", one),
    one.banned && say("web.operator.banned"),
    one.forgotten ? say("web.operator.forgotten") : one.gone && say("web.operator.gone"),
    one.key,
  ];
  return facts.filter(Boolean).join(" · ");
}

export async function showPlayer(id, signal) {
  const path = `/v1/admin/players/${id}`;
  const person = (await get(`${path}/memberships`, { signal })).items;
  const clubs = await Promise.all(
    person.map(({ club }) => get(`/v1/admin/clubs/${club}`, { signal })),
  );
  const at = person.findIndex((one) => one.id === id);
  const [player, club] = [person[at], clubs[at]];
  const record = `${say("web.list.record", player)} · ${showNet(player.net)}`;
  const forget = act(() => forgetAfterAsking(path, person, clubs));
  showPage(
    el("bdi", player.name),
    clubLink(club),
    el("section", el("h2", el("bdi", clubName(club))), el("p", describe(player)), el("p", record)),
    !player.forgotten && [el("section", grantForm(path)), el("section", sanctions(path, player))],
    el("section", el("button", { onclick: forget }, say("web.operator.forget"))),
  );
}

function grantForm(path) {
  const chips = numberField("", { step: 1 });
  const grant = () => post(`${path}/grants`, { chips: chips.valueAsNumber, key: randomHex() });
  return el(
    "form.fields",
    { onsubmit: act(grant) },
    labelled(say("web.operator.grant_label"), chips, "wide"),
    el("button.primary", say("web.operator.grant")),
  );
}

function sanctions(path, { hand, queued_at, banned, key }) {
  const does = (what) => () => post(`${path}/${what}`);
  const warning = key ? "web.operator.sign_out_member" : "web.operator.sign_out_warning";
  return [
    (hand || queued_at) &&
      actButton(say("web.operator.kick"), does("kick"), say("web.operator.kick_warning")),
    banned
      ? actButton(say("web.operator.unban"), does("unban"))
      : actButton(say("web.operator.ban"), does("ban"), say("web.operator.ban_warning")),
    actButton(say("web.operator.sign_out"), () => remove(`${path}/tokens`), say(warning)),
  ];
}

async function forgetAfterAsking(path, person, clubs) {
  const label = say("web.operator.forget");
  const warnings = [
    el("p", say("web.operator.forget_warning", { clubs: listing(clubs.map(clubName)) })),
    person.some((one) => one.banned) && el("p.warning", say("web.operator.forget_ban")),
    el("p.muted", say("web.operator.forget_copies")),
  ];
  if (!(await asks(label, warnings))) return false;
  // Tens of thousands of hands take minutes, and a request that is sent again starts over.
  const { damaged } = await remove(path, { patient: true });
  const left = el("p", say("web.operator.forget_left", { ids: listing(damaged) }));
  if (!damaged.length) return;
  await new Promise((closed) => openDialog(label, left).addEventListener("close", closed));
}
