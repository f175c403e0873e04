// One hand as this browser knows it: its latest view, its notices, and the way to make a move.
// All who follow a hand share one line to the server, since a browser has only a few.

import { post, remove } from "./api.js";
import { isOver } from "./status.js";
import { follow } from "./stream.js";
import { currentGroup, tokenOf } from "./tokens.js";

const followed = new Map();

/**
 * Call `changed` with the `Hand` whenever there is news of it, and return when it is over.
 * A group's member who follows it only from `aside` goes on being prompted in chat.
 */
export async function followHand(id, changed, signal, { aside = false } = {}) {
  signal.throwIfAborted();
  const key = `${id} ${tokenOf()}`;
  if (!followed.has(key)) followed.set(key, new Hand(id, aside && Boolean(currentGroup())));
  const hand = followed.get(key);
  const release = () => {
    if (!hand.listeners.delete(changed) || hand.listeners.size) return;
    followed.delete(key);
    hand.life.abort();
  };
  hand.listeners.add(changed);
  signal.addEventListener("abort", release);
  if (!aside) hand.playHere();
  if (hand.view) changed(hand);
  await hand.over.finally(release);
  signal.throwIfAborted();
}

class Hand {
  view = null;
  /** A new array whenever the story starts again, and otherwise only added to. */
  notices = [];
  listeners = new Set();
  life = new AbortController();
  #aside;
  #line = null;
  #holding = null; // the last view with an early move that was not taken back

  constructor(id, aside) {
    [this.id, this.#aside] = [id, aside];
    this.life.signal.addEventListener("abort", () => this.#line.abort());
    this.over = this.#follow();
  }

  /** Whether a bet has cancelled the player's early move, and they have yet to answer it. */
  get lostEarlyMove() {
    const [then, now] = [this.#holding, this.view];
    if (!then || now.held || now.round !== then.round || now.priced <= then.priced) return false;
    return !now.actions.slice(then.actions.length).some(({ seat }) => seat === now.seat);
  }

  playHere() {
    if (!this.#aside) return;
    this.#aside = false;
    this.#line.abort();
  }

  /** The version ties the move to the decision on show: if that has passed, it is refused. */
  move(move) {
    return this.#send("moves", { ...move, version: this.view.version });
  }

  giveOrder(order) {
    return this.#send("orders", { order });
  }

  withdrawMove() {
    return this.#takeBack("moves");
  }

  cancelOrder(order) {
    return this.#takeBack(`orders?order=${order}`);
  }

  async #send(what, body) {
    this.#answered(await post(`/v1/hands/${this.id}/${what}`, body, { signal: this.life.signal }));
  }

  async #takeBack(what) {
    const view = await remove(`/v1/hands/${this.id}/${what}`, { signal: this.life.signal });
    this.#holding = null;
    this.#answered(view);
  }

  async #follow() {
    while (!this.view || !isOver(this.view)) {
      this.life.signal.throwIfAborted();
      const { signal } = (this.#line = new AbortController());
      await this.#followFromTheStart(signal).catch(
        (error) => signal.aborted || Promise.reject(error),
      );
    }
  }

  // Every connection tells the whole story, because a database that failed over may have lost
  // some of it. If that happens while we listen, an update with no notices says so.
  async #followFromTheStart(signal) {
    const path = `/v1/hands/${this.id}/updates?aside=${this.#aside}`;
    for await (const { events, fresh } of follow(path, signal)) {
      for (const [at, { notices, view }] of events.entries()) {
        if (fresh && at === 0) this.#restart(notices, view);
        else if (!notices.length && !isOver(view)) return;
        else this.#extend(notices, view);
        this.#tell();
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
    this.#tell();
  }

  #tell() {
    if (this.view.held) this.#holding = this.view;
    for (const changed of [...this.listeners]) changed(this);
  }
}
