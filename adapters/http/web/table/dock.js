// The panel under the felt: what is going on, and what this player can do about it.

import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { isOver, isOwnTurn } from "../common/status.js";
import { panelFor } from "./panels.js";

// New controls take no tap until a person could have seen them. A run of taps puts that off, but
// not for long: whoever goes on tapping means it.
const SETTLE_MS = 800;
const BETWEEN_TAPS_MS = 500;
const LONGEST_MS = 1400;

export class Dock {
  #headline = el("h2.headline");
  #detail = el("p.detail");
  #tools = el("div.pills");
  #controls = el("div.controls");
  #toolsFor = null;
  #key = null;
  #drawnAt = 0;
  #settling = null;

  constructor(clock) {
    const prompt = el("div.prompt", this.#headline, this.#tools, clock, this.#detail);
    const region = { "aria-label": say("web.table.moves"), tabindex: -1 };
    this.node = el("section.dock", region, prompt, this.#controls);
    this.#controls.addEventListener("click", (tap) => this.#dropStrayTap(tap), { capture: true });
  }

  draw(scene) {
    const { id, view } = scene.hand;
    const { words, key, controls, tools } = panelFor(scene);
    put(this.#headline, words[0]);
    put(this.#detail, words[1]);
    this.node.classList.toggle("asking", isOwnTurn(view));
    this.node.classList.toggle("alone", view.seats.length === 1 && view.seat === 0);
    this.node.classList.toggle("over", isOver(view));

    const offered = put(el("div"), tools);
    if (offered.textContent !== this.#tools.textContent || id !== this.#toolsFor) {
      put(this.#tools, [...offered.children]);
    }
    this.#toolsFor = id;

    // Controls are rebuilt only for a new decision, so that news costs no typing and no focus.
    const decision = JSON.stringify([id, ...key]);
    if (decision === this.#key) return;
    const hadFocus = this.#controls.contains(document.activeElement);
    this.#key = decision;
    put(this.#controls, el("div.commands", controls()));
    this.#drawnAt = performance.now();
    this.#holdOff(SETTLE_MS);
    if (hadFocus) this.node.focus();
  }

  /** A tap meant for the last decision must not answer this one. A key press has no `detail`. */
  #dropStrayTap(tap) {
    if (!this.#settling || tap.detail === 0 || !tap.target.closest("button, a")) return;
    tap.preventDefault();
    tap.stopPropagation();
    const age = performance.now() - this.#drawnAt;
    this.#holdOff(Math.min(Math.max(BETWEEN_TAPS_MS, SETTLE_MS - age), LONGEST_MS - age));
  }

  #holdOff(ms) {
    clearTimeout(this.#settling);
    this.#controls.setAttribute("aria-disabled", "true");
    this.#settling = setTimeout(() => {
      this.#settling = null;
      this.#controls.removeAttribute("aria-disabled");
    }, ms);
  }
}
