// The story of the hand on show. A screen reader hears each new line, and each new turn.

import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { namer } from "../common/names.js";
import { narrate } from "../common/narration.js";
import { withSuits } from "../common/suits.js";
import { me } from "../me/me.js";
import { openDialog } from "../page/dialogs.js";

const MOST_SPOKEN = 8;

export class Log {
  lines = [];
  list = el("ol.story", { tabindex: 0, "aria-label": say("web.table.log") });
  voice = el("div.unseen", { role: "log", "aria-live": "polite" });
  #dialog = null;
  #notices = null;
  #told = 0;
  #turn = null;

  /** Show the story in a dialog, for a screen that has no room for it beside the table. */
  open() {
    const home = this.list.parentNode;
    this.#dialog = openDialog(say("web.table.log"), this.list);
    this.#dialog.addEventListener("close", () => home.append(this.list));
    this.#scrollToTheEnd();
  }

  draw({ view, notices }) {
    if (notices !== this.#notices) {
      [this.#notices, this.#told, this.#turn, this.lines] = [notices, 0, null, []];
      put(this.list);
      put(this.voice);
    }
    const name = namer(view, me.player?.id);
    const news = notices.slice(this.#told).flatMap((notice) => narrate(notice, view, name));
    this.#told = notices.length;
    this.lines.push(...news);
    this.list.append(...news.map((line) => el("li", withSuits(line))));
    if (news.length) this.#scrollToTheEnd();

    const spoken = news.slice(-MOST_SPOKEN);
    if (view.options.fold && view.asked !== this.#turn && notices.length >= view.asked) {
      this.#turn = view.asked;
      spoken.push(say("web.table.your_turn"));
    }
    this.voice.append(...spoken.map((line) => el("p", withSuits(line))));
  }

  #scrollToTheEnd() {
    for (const box of [this.list, this.#dialog]) box?.scrollTo(0, box.scrollHeight);
  }
}
