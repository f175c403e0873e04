// The table screen. It follows a table from hand to hand, but a finished hand stays on the felt
// until the player goes on.

import { comeBack, ownPlacing } from "../club/tournament.js";
import { get } from "../common/api.js";
import { el, redraw } from "../common/dom.js";
import { drawFelt } from "../common/felt.js";
import { say } from "../common/i18n.js";
import { isOver, startsByItself } from "../common/status.js";
import { watchMe } from "../me/me.js";
import { attempt } from "../page/feedback.js";
import { showScreen } from "../page/frames.js";
import { poll } from "../page/polling.js";
import { TurnAlert } from "./alert.js";
import { Bar } from "./bar.js";
import { Clock } from "./clock.js";
import { Dock } from "./dock.js";
import { offerToRemoveComputers } from "./gathering.js";
import { Hand } from "./hand.js";
import { Log } from "./log.js";
import { lostSeat } from "./own_seat.js";
import { noteSeal } from "./seal.js";

/** Start at the hand of `view`. One with no `invitation`, which is the table's id, only watches. */
export async function showTable({ id, venue }, invitation, signal) {
  const screen = new Screen(Boolean(invitation), signal);
  const table = invitation || venue.table;
  if (venue.tournament) {
    await poll(`/v1/tournaments/${venue.tournament}`, signal, (it) => screen.setTournament(it));
  }
  for (let last = null; id !== last?.id;) {
    last = new Hand(id, table, signal, (changed) => screen.update(changed));
    await last.follow();
    if (table) id = (await get(`/v1/tables/${table}`, { signal })).hand;
  }
  screen.close();
}

class Screen {
  #shown = null;
  #latest = null;
  #before = null; // the hand that was the latest before that one
  #drawn = null;
  #closed = false;
  #tournament = null;
  #lost = history.state?.lost ?? null;

  constructor(invited, signal) {
    Object.assign(this, { invited, signal });
    this.felt = el("div.felt");
    this.log = new Log();
    this.clock = new Clock(this.felt, signal);
    this.alert = new TurnAlert(signal);
    this.bar = new Bar(this.log);
    this.dock = new Dock(this.clock.node);
    const story = el("aside", el("h2", say("web.table.log")), this.log.list);
    const parts = [this.bar.node, this.felt, this.dock.node, story, this.log.voice];
    this.node = el("main.table", { onclick: () => this.#tapped() }, parts);
    watchMe(() => this.#draw(), signal);
  }

  update(hand) {
    this.signal.throwIfAborted();
    noteSeal(hand.view);
    // Hands are followed one at a time, so an unfinished one or a new one is the table's latest.
    const known = hand === this.#latest || hand === this.#shown || hand === this.#before;
    if (!known) [this.#before, this.#latest] = [this.#latest, hand];
    this.#lost = lostSeat(this.#latest, this.#before, this.#lost);
    const latest = this.#latest.view;
    // Only a result of one's own is kept on the felt, and only while that costs nothing.
    const keepResult = this.#shown?.view.seat !== null && latest.seat === null && !this.#lost;
    this.#show(!this.#shown || (latest.card > 0 && !keepResult) ? this.#latest : this.#shown);
  }

  setTournament(tournament) {
    this.#tournament = tournament;
    this.#draw();
  }

  /** The table has no further hand. */
  close() {
    this.#closed = true;
    this.#draw();
  }

  /** In a tournament, any tap brings back a player who had fallen silent. */
  #tapped() {
    if (this.#tournament && ownPlacing(this.#tournament)?.silent) attempt(comeBack);
  }

  #show(hand) {
    if (!this.#shown) showScreen(this.node);
    const state = { hand: hand.id, lost: this.#lost };
    if (JSON.stringify(state) !== JSON.stringify(history.state)) history.replaceState(state, "");
    this.#shown = hand;
    this.#draw();
  }

  #draw() {
    const hand = this.#shown;
    if (!hand) return;
    const next = hand === this.#latest || isOver(this.#latest.view) ? null : this.#latest;
    this.log.draw(hand);
    const scene = {
      hand,
      next,
      closed: this.#closed,
      lost: this.#lost,
      tournament: this.#tournament,
      invited: this.invited,
      lines: this.log.lines,
      signal: this.signal,
      showNext: () => this.#show(this.#latest),
    };
    this.bar.draw(hand.view, this.#latest.view, this.#tournament);
    this.dock.draw(scene);
    this.clock.set(next?.view.options.ready ? next.view : hand.view);
    this.alert.set(hand.view);
    this.#drawFelt(hand.view);
  }

  #drawFelt(view) {
    if (this.#drawn === view) return;
    this.#drawn = view;
    this.node.dataset.version = view.version;
    redraw(this.felt, () => {
      drawFelt(this.felt, view);
      const arranging = view.status === "gathering" && view.seat !== null;
      if (arranging && !startsByItself(view)) offerToRemoveComputers(this.felt, view);
    });
  }
}
