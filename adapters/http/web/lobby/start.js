// The ways to a table: against the computer, with friends, or in a public room.

import { post } from "../common/api.js";
import { el, put, redraw } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { recall, remember } from "../common/storage.js";
import { showRoom } from "../common/wording.js";
import { me } from "../me/me.js";
import { mayGiveUpSeat } from "../me/seat.js";
import { nameField, signUp } from "../me/sign_up.js";
import { levelPicker } from "../page/choices.js";
import { command } from "../page/feedback.js";
import { poll } from "../page/polling.js";
import { go, practicePath, refresh } from "../page/router.js";
import { joinPool } from "./waiting.js";

/** The club's rooms, kept up to date. Fires "change" when the chosen one or its rules do. */
export class Rooms extends EventTarget {
  all = [];
  picker = el("div.rooms", { role: "radiogroup", "aria-label": say("web.home.room") });
  waiting = el("small");
  #rules = null;

  get chosen() {
    const wanted = [recall("room"), me.site.group?.room];
    const named = (name) => this.all.find((room) => room.name === name);
    return wanted.map(named).find(Boolean) ?? this.all[0];
  }

  follow(signal) {
    return poll("/v1/rooms", signal, ({ items }) => {
      this.all = items;
      this.#update();
    });
  }

  #update() {
    const { name, waiting: count } = this.chosen;
    put(this.waiting, count > 0 && say("web.home.waiting", { count }));
    const rules = JSON.stringify([name, this.all.map((room) => [room.name, room.rules])]);
    if (rules === this.#rules) return;
    this.#rules = rules;
    redraw(this.picker, () =>
      put(
        this.picker,
        this.all.map((room) => this.#choice(room)),
      ),
    );
    this.dispatchEvent(new Event("change"));
  }

  #choice({ name, rules }) {
    const onchange = () => {
      remember("room", name);
      this.#update();
    };
    const checked = name === this.chosen.name;
    const key = rules.swap_cards.length ? "web.home.room_swaps" : "web.home.room_plain";
    const about = el("small", say(key, { cap: rules.cap * rules.base }));
    return el(
      "label",
      el("input.unseen", { type: "radio", name: "room", value: name, checked, onchange }),
      el("span.room", el("strong", showRoom(name)), about),
    );
  }
}

export function startForm(rooms) {
  const { site, player } = me;
  const name = !player && nameField();
  const level = levelPicker(site.bots);
  const start = (way) =>
    command(async () => {
      if (!(await signUp(name)) || !(await mayGiveUpSeat())) return;
      // If the way is refused, one who has just signed up still needs their wallet shown.
      await way(rooms.chosen.name).catch((error) => (player || refresh(), Promise.reject(error)));
    });
  const learn = async () => {
    if (await signUp(name)) go(practicePath((await post("/v1/lessons")).hand));
  };
  const button = (picture, key, way, more) =>
    el("button", { type: "button", onclick: start(way) }, icon(picture), say(key), more);

  const computer = el(site.group ? "button" : "button.primary", icon("computer"));
  computer.append(say("web.home.computer"));
  return el(
    "form.start.commands",
    { onsubmit: start((room) => openTable(room, level.value)) },
    name,
    rooms.picker,
    site.group && button("friends", "web.group.open", openTable),
    el("div.joined", computer, level),
    !site.group && button("friends", "web.home.friends", openTable),
    !site.group && button("globe", "web.home.public", joinPool, rooms.waiting),
    el(
      "button.bare.learn",
      { type: "button", onclick: command(learn) },
      icon("hint"),
      say("web.home.learn"),
    ),
  );
}

async function openTable(room, bot) {
  const { id, hand } = await post("/v1/tables", { room });
  if (bot) await post(`/v1/hands/${hand}/bots`, { bot });
  go(`/table/${id}`);
}
