// The coach's corner above the dock: each step of the guided hand, and a hint when it is asked for.

import { get } from "../common/api.js";
import { el, put } from "../common/dom.js";
import { language, say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { withSuits } from "../common/suits.js";
import { describeReason, showMove } from "../common/wording.js";
import { attempt, command } from "../page/feedback.js";

export class Coach {
  node = el("section.coach", { role: "status", "aria-label": say("web.coach.name"), tabindex: 0 });
  #signal;
  #moment = null;

  constructor(signal) {
    this.#signal = signal;
  }

  draw(view) {
    const moment = `${view.id} ${view.asked} ${view.status} ${Object.keys(view.options)}`;
    if (moment === this.#moment) return;
    this.#moment = moment;
    if (view.venue.practice?.kind !== "lesson") return void put(this.node);
    const path = `/v1/hands/${view.id}/guide?version=${view.version}&lang=${language()}`;
    attempt(() => this.#tell(path, ({ paragraphs }) => paragraphs));
  }

  hintButton({ id }) {
    const words = ({ best, best_amount, reason }) => [
      say("advice.line", { best: showMove(best, best_amount), reason: describeReason(reason) }),
    ];
    const onclick = command(() => this.#tell(`/v1/hands/${id}/hint`, words));
    return el("button.pill", { onclick }, icon("hint"), say("web.coach.hint"));
  }

  /** An answer that comes after its moment has passed is dropped. */
  async #tell(path, words) {
    const moment = this.#moment;
    const paragraphs = words(await get(path, { signal: this.#signal }));
    if (moment !== this.#moment || !paragraphs.length) return;
    const drawn = paragraphs.map((text) => el("p", withSuits(text)));
    put(this.node, drawn).scrollTo(0, 0);
  }
}
