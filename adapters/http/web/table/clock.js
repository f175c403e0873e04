// The time left for the present decision: in seconds, and as the share `--left` on the felt.

import { connection, every, serverNow } from "../common/connection.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { startsByItself } from "../common/status.js";

const TICK_MS = 250;
const HURRY_SECONDS = 10;

export class Clock {
  node = el("span.clock", { role: "timer" });
  #felt;
  #view = null;

  constructor(felt, signal) {
    this.#felt = felt;
    every(TICK_MS, () => this.#tick(), signal);
  }

  set(view) {
    this.#view = view;
    this.#tick();
  }

  #tick() {
    const view = this.#view;
    if (!view) return;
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
    this.#felt.style.setProperty("--left", seconds && seconds / view.clock_seconds);
  }
}
