// Time that is running out, by the server's clock.

import { connection, every, serverNow } from "../common/connection.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { startsByItself } from "../common/status.js";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

/** The message `key`, whose `{time}` counts down in minutes and seconds to `until`. */
export function countdown(key, until, signal) {
  const node = el("span", { role: "timer" });
  const tick = () => {
    const left = Math.max(0, Math.ceil(until() - serverNow()));
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const text = until() ? say(key, { time }) : "";
    if (text !== node.textContent) node.textContent = text;
  };
  every(TICK_MS, tick, signal);
  tick();
  return node;
}

/** The time left for a hand's present decision: in seconds, and as the share `--left` on `dial`. */
export class Clock {
  node = el("span.clock", { role: "timer", hidden: true });
  #dial;
  #view = null;

  constructor(dial, signal) {
    this.#dial = dial;
    every(TICK_MS, () => this.#tick(), signal);
  }

  set(view) {
    this.#view = view;
    this.#tick();
  }

  #tick() {
    const view = this.#view;
    if (!view) return void (this.node.hidden = true);
    const left = Math.min(Math.max(0, view.deadline - serverNow()), view.clock_seconds);
    const waitsForPeople = view.status === "gathering" && !startsByItself(view);
    // A table that is only idling has a long clock, of no interest until it is nearly out.
    const idling = waitsForPeople && left > view.rules.ready_seconds;
    const running = Boolean(view.deadline) && !idling && connection.online;
    const seconds = running ? Math.ceil(left) : 0;
    const atStake = waitsForPeople && view.options.ready;
    const text = say(atStake ? "web.table.seat_kept" : "web.table.seconds", { seconds });
    this.node.hidden = !running;
    if (text === this.node.textContent) return;
    this.node.textContent = text;
    this.node.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    this.node.classList.toggle("at-stake", Boolean(atStake));
    this.#dial.style.setProperty("--left", seconds && seconds / view.clock_seconds);
  }
}
