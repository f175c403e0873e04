// One hand as this browser knows it: its latest view, its notices, and the way to make a move.

import { post, remove } from "../common/api.js";
import { isOver } from "../common/status.js";
import { follow } from "../common/stream.js";

export class Hand {
  view = null;
  /** A new array whenever the story starts again, and otherwise only added to. */
  notices = [];

  /** An onlooker's views do not name their `table`, so it is filled in from the link. */
  constructor(id, table, signal, changed) {
    Object.assign(this, { id, table, signal, changed });
  }

  /** Keep up with the hand, and return when it is over. */
  async follow() {
    while (!this.view || !isOver(this.view)) await this.#followFromTheStart();
  }

  /** The version ties the move to the decision on show: if that has passed, it is refused. */
  async move(move) {
    const body = { ...move, version: this.view.version };
    this.#answered(await post(`/v1/hands/${this.id}/moves`, body, { signal: this.signal }));
  }

  async withdrawMove() {
    this.#answered(await remove(`/v1/hands/${this.id}/moves`, { signal: this.signal }));
  }

  // Every connection tells the whole story, because a database that failed over may have lost
  // some of it. If that happens while we listen, an update with no notices says so.
  async #followFromTheStart() {
    for await (const { events, fresh } of follow(`/v1/hands/${this.id}/updates`, this.signal)) {
      for (const [at, { notices, view }] of events.entries()) {
        view.venue.table = this.table;
        if (fresh && at === 0) this.#restart(notices, view);
        else if (!notices.length && !isOver(view)) return;
        else this.#extend(notices, view);
        this.changed(this);
        if (isOver(view)) return;
      }
    }
  }

  #restart(notices, view) {
    const same = (known, at) => JSON.stringify(known) === JSON.stringify(notices[at]);
    if (this.notices.every(same)) this.notices.push(...notices.slice(this.notices.length));
    else this.notices = notices;
    this.view = view;
  }

  #extend(notices, view) {
    this.notices.push(...notices);
    if (view.version > this.view.version || !notices.length) this.view = view;
  }

  /** The answer to a move and the stream race each other, so it may bring an old view. */
  #answered(view) {
    if (view.version >= this.view.version) this.view = view;
    this.changed(this);
  }
}
