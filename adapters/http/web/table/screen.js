// The table screen. It follows a table from hand to hand, but a finished hand stays on the felt
// until the player goes on.

import { whyClosed } from "../club/closed.js";
import { addBadges } from "../club/honours.js";
import { comeBack, isSilentIn } from "../club/placing.js";
import { get } from "../common/api.js";
import { el, redraw } from "../common/dom.js";
import { drawFelt } from "../common/felt.js";
import { followHand } from "../common/hand.js";
import { say } from "../common/i18n.js";
import { hasNextHand, isOver, keepsDealing, usesWallets } from "../common/status.js";
import { cutAt, noteSeal } from "../me/cut.js";
import { me, ownChips, watchMe } from "../me/me.js";
import { Clock } from "../page/clock.js";
import { attempt } from "../page/feedback.js";
import { showScreen } from "../page/frames.js";
import { poll } from "../page/polling.js";
import { keepInHistory } from "../page/router.js";
import { play } from "../page/sounds.js";
import { Bar } from "./bar.js";
import { Coach } from "./coach.js";
import { Dock } from "./dock.js";
import { offerToRemoveComputers } from "./gathering.js";
import { Log } from "./log.js";
import { lostSeat } from "./own_seat.js";
import { slowMotion } from "./showdown.js";

// One who keeps dealing cuts this long after a result, well before the server readies them uncut.
const NEXT_HAND_SECONDS = 7;

/** Start at the hand of `view`. One with no `invitation`, which is the table's id, only watches. */
export async function showTable(view, invitation, signal) {
  const { venue } = view;
  const table = invitation || venue.table;
  const screen = new Screen(table, Boolean(invitation), signal);
  const goesOn = table && hasNextHand(view);
  if (venue.tournament) {
    await poll(`/v1/tournaments/${venue.tournament}`, signal, (it) => screen.setTournament(it));
  }
  for (let [id, last] = [view.id, null]; id !== last;) {
    await followHand((last = id), (hand) => screen.update(hand), signal);
    if (goesOn) id = (await get(`/v1/tables/${table}`, { signal })).hand;
  }
  screen.close(goesOn ? await whyClosed(venue.club, signal) : null);
}

class Screen {
  #shown = null;
  #latest = null;
  #before = null; // the hand that was the latest before that one
  #drawn = {}; // the view that the felt has or is moving towards, and the chips shown with it
  #showdown = null; // the timer of its next card
  #closed = null;
  #tournament = null;
  #lost = history.state?.lost ?? null;

  constructor(table, invited, signal) {
    Object.assign(this, { table, invited, signal });
    this.felt = el("div.felt", { onclick: () => this.#showdown && this.#roll([]) });
    this.log = new Log();
    this.clock = new Clock(this.felt, signal);
    this.coach = new Coach(signal);
    this.bar = new Bar(this.log);
    this.dock = new Dock(this.clock.node);
    const story = el("aside", el("h2", say("web.table.log")), this.log.list);
    const parts = [this.bar.node, this.felt, this.coach.node, this.dock.node, story];
    this.node = el("main.table", { onclick: () => this.#tapped() }, parts, this.log.voice);
    signal.addEventListener("abort", () => clearTimeout(this.#showdown));
    watchMe(() => this.#draw(), signal);
  }

  update(hand) {
    noteSeal(hand.view);
    // Hands are followed one at a time, so an unfinished one or a new one is the table's latest.
    const known = hand === this.#latest || hand === this.#shown || hand === this.#before;
    if (!known) [this.#before, this.#latest] = [this.#latest, hand];
    this.#lost = lostSeat(this.#latest, this.#before, this.#lost);
    const latest = this.#latest.view;
    if (latest.options.ready && keepsDealing(latest)) {
      cutAt(latest.opened_at + NEXT_HAND_SECONDS, hand, () => keepsDealing(hand.view));
    }
    // Only a result of one's own is kept on the felt, and only while that costs nothing.
    const keepResult = this.#shown?.view.seat !== null && latest.seat === null && !this.#lost;
    this.#show(!this.#shown || (latest.card > 0 && !keepResult) ? this.#latest : this.#shown);
  }

  setTournament(tournament) {
    this.#tournament = tournament;
    this.#draw();
  }

  /** The table has no further hand. `why` is the club's reason, if it has one. */
  close(why) {
    this.#closed = { why };
    this.#draw();
  }

  /** In a tournament, any tap brings back a player who had fallen silent. */
  #tapped() {
    if (this.#tournament && isSilentIn(this.#tournament)) attempt(comeBack);
  }

  #show(hand) {
    if (!this.#shown) showScreen(this.node);
    keepInHistory({ hand: hand.id, lost: this.#lost });
    this.#shown = hand;
    this.#draw();
  }

  #draw() {
    const hand = this.#shown;
    if (!hand) return;
    const next = hand === this.#latest || isOver(this.#latest.view) ? null : this.#latest;
    // An onlooker's views do not name their table, so it is filled in from the link.
    for (const { view } of [hand, this.#latest]) view.venue.table ||= this.table;
    this.#moveFelt(hand.view);
    const suspense = this.#showdown !== null;
    if (!suspense) this.log.draw(hand);
    if (!suspense) this.coach.draw(hand.view);
    const scene = {
      hand,
      next,
      suspense,
      closed: this.#closed,
      lost: this.#lost,
      tournament: this.#tournament,
      invited: this.invited,
      lines: this.log.lines,
      coach: this.coach,
      signal: this.signal,
      showNext: () => this.#show(this.#latest),
    };
    this.bar.draw(hand.view, this.#latest.view, this.#tournament);
    this.dock.draw(scene);
    this.clock.set(next?.view.options.ready ? next.view : hand.view);
  }

  #moveFelt(view) {
    const wallet = me.player && view.seat !== null && usesWallets(view);
    const before = this.#drawn;
    this.#drawn = { view, chips: wallet ? ownChips(view) : undefined };
    this.node.dataset.version = view.version;
    if (view === before.view && this.#drawn.chips === before.chips) return;
    if (this.#showdown && view.id === before.view.id) return;
    clearTimeout(this.#showdown);
    this.#showdown = null;
    const { views, ms } = slowMotion(before.view, view);
    if (views.length) return this.#roll(views, ms);
    this.#drawFelt(view, this.#drawn.chips);
    if (view.result && before.view?.id === view.id && !before.view.result) sound(view);
  }

  /** Show each of `views` for a moment, and then let the result land. */
  #roll([view, ...rest], ms) {
    clearTimeout(this.#showdown);
    this.#showdown = view ? setTimeout(() => this.#roll(rest, ms), ms) : null;
    if (view) {
      play("card");
      return this.#drawFelt(view);
    }
    this.#drawFelt(this.#drawn.view, this.#drawn.chips);
    sound(this.#drawn.view);
    this.#draw();
  }

  #drawFelt(view, chips) {
    redraw(this.felt, () => {
      drawFelt(this.felt, view, chips);
      addBadges(this.felt.querySelectorAll(".seat"), this.signal);
      const arranging = view.status === "gathering" && view.seat !== null;
      if (arranging && hasNextHand(view)) offerToRemoveComputers(this.felt, view);
    });
  }
}

function sound({ result, seat }) {
  if (seat === result.winner) play("won");
  else if (result.categories[seat]) play("lost");
}
