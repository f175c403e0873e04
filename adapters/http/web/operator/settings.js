// A club's settings as a form. Each field is made from its value, and only changes are sent.

import { post, remove, replace } from "../common/api.js";
import { el } from "../common/dom.js";
import { LANGUAGES, listing, say } from "../common/i18n.js";
import { showRoom, SUIT_SYMBOLS } from "../common/wording.js";
import { select } from "../page/choices.js";
import { act, actButton, labelled, numberField } from "./parts.js";

const SWAP_CARDS = [3, 4, 5];
const PACES = ["quiet", "full", "private"];

// An editor is its `node`, and a function that will `read` its value.

const editor = (node, read) => ({ node, read });

function number(value) {
  const node = numberField(value, { step: "any", min: 0 });
  return editor(node, () => node.valueAsNumber);
}

function flag(value) {
  const node = el("input", { type: "checkbox", checked: value });
  return editor(node, () => node.checked);
}

/** `options` are pairs of a value and its words. */
function choice(label, options, value) {
  const texts = options.map(([one, words]) => [JSON.stringify(one), words]);
  const node = select(label, texts, JSON.stringify(value));
  return editor(node, () => JSON.parse(node.value));
}

/** Several editors under one label. `join` makes one value of theirs. */
function several(label, parts, join, captions = []) {
  const nodes = parts.map(({ node }, at) => {
    node.setAttribute("aria-label", `${label} ${captions[at] ?? at + 1}`);
    return captions[at] ? el("label", node, captions[at]) : node;
  });
  return editor(el("div.several", nodes), () => join(parts.map((part) => part.read())));
}

function hours(label, value) {
  const clock = [...Array(25).keys()].map((hour) => [hour, `${hour}:00`]);
  const ends = (value ?? [0, 24]).map((hour) => choice(label, clock, hour));
  return several(label, ends, ([from, until]) => (until - from === 24 ? null : [from, until]));
}

function zone(label, value, { utc_offset }) {
  const names = new Set([value, ...Intl.supportedValuesOf("timeZone")].filter(Boolean));
  const fixed = [null, `UTC${utc_offset < 0 ? "" : "+"}${utc_offset}`];
  return choice(label, [fixed, ...[...names].map((name) => [name, name])], value);
}

function suitOrder(label, value) {
  const orders = (suits) =>
    suits ? [...suits].flatMap((one) => orders(suits.replace(one, "")).map((it) => one + it)) : [""];
  const shown = (order) => [order, [...order].map((suit) => SUIT_SYMBOLS[suit]).join(" ")];
  return choice(label, orders("shcd").map(shown), value);
}

function swapCards(label, value) {
  const flags = SWAP_CARDS.map((card) => flag(value.includes(card)));
  return several(label, flags, (on) => SWAP_CARDS.filter((_, at) => on[at]), SWAP_CARDS);
}

const among = (options) => (label, value, all) => choice(label, options(all), value);
const plainly = (values) => among(() => values.map((one) => [one, one]));
const orTheBots = (options) => among(() => [[null, say("web.operator.as_the_bot")], ...options()]);

const SPECIAL = {
  default_room: among(({ rooms }) => Object.keys(rooms).map((room) => [room, showRoom(room)])),
  time_zone: zone,
  hours,
  round_limits: (label, value) => several(label, value.map(number), (limits) => limits),
  swap_cards: swapCards,
  suit_order: suitOrder,
  deck_size: plainly([28, 32, 52]),
  allin_from_card: plainly([2, 3, 4, 5]),
  language: orTheBots(() => Object.entries(LANGUAGES)),
  pace: orTheBots(() => PACES.map((pace) => [pace, nameOf(pace)])),
};

/** A setting has the name by which a group's admin types it. */
const nameOf = (setting) => say(`chat.setting.${setting}`).split("|")[0];

/** The `nodes` for some values, and functions that give `all` of them and those `changed`. */
function fields(values, context) {
  const made = Object.entries(values).map(([name, value]) => {
    const plain = typeof value === "boolean" ? flag : number;
    return [name, SPECIAL[name]?.(nameOf(name), value, context) ?? plain(value)];
  });
  const all = () => made.map(([name, { read }]) => [name, read()]);
  const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(values[name]);
  const row = ([name, { node }]) =>
    node.matches(".several")
      ? el("div.narrow", el("span", nameOf(name)), node)
      : labelled(nameOf(name), node);
  return {
    nodes: made.map(row),
    all: () => Object.fromEntries(all()),
    changed: () => {
      const found = all().filter(differs);
      return found.length ? Object.fromEntries(found) : undefined;
    },
  };
}

export function drawSettings({ id, settings, chat }) {
  const path = `/v1/admin/clubs/${id}`;
  const { rooms, utc_offset, ...general } = settings;
  const [club, speech] = [fields(general, settings), fields(chat ?? {})];
  const rules = Object.entries(rooms).map(([name, values]) => [name, fields(values)]);

  async function save() {
    const inRooms = rules.map(([name, form]) => [name, form.changed()]).filter(([, it]) => it);
    const changes = { ...club.changed() };
    if (inRooms.length) changes.rooms = Object.fromEntries(inRooms);
    if (Object.keys(changes).length) await post(`${path}/settings`, { changes });
    if (speech.changed()) await replace(`${path}/chat`, speech.all());
  }

  const multiples = ["ante", "cap", "min_chips", "round_limits", "final_bet"].map(nameOf);
  const room = ([name, { nodes }]) =>
    el(
      "details",
      el("summary", say("web.operator.rules_of", { room: showRoom(name) })),
      el("p.muted.small", say("web.operator.multiples", { names: listing(multiples) })),
      el("div.fields", nodes),
    );
  // A field that is folded away could not show what is wrong with it.
  const unfold = ({ target }) => target.closest("details")?.setAttribute("open", "");
  const form = el("form.fields", { onsubmit: act(save) }, club.nodes, speech.nodes, rules.map(room));
  form.append(el("button.primary", say("web.operator.save")));
  form.addEventListener("invalid", unfold, true);
  const reset = () => remove(`${path}/settings`);
  return [form, actButton(say("web.operator.reset"), reset, say("web.operator.reset_warning"))];
}
