// A hand that is over: who won and why, and the ways to go on that are still open.

import { playDaily } from "../club/daily.js";
import { fateIn, ownPlacing } from "../club/placing.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { namer } from "../common/names.js";
import { keepsDealing } from "../common/status.js";
import { withSuits } from "../common/suits.js";
import { chipsToSit, describeVerdict, describeVoid } from "../common/wording.js";
import { joinPool } from "../lobby/waiting.js";
import { cutAndReady } from "../me/cut.js";
import { wayOn } from "../me/gifts.js";
import { isOutsider, loginButton } from "../me/login.js";
import { lacksChips, me } from "../me/me.js";
import { mishapIn } from "../me/mishaps.js";
import { command } from "../page/feedback.js";
import { dailyPath, go, linkTo, lobbyPath } from "../page/router.js";
import { departures, joining } from "./gathering.js";
import { dealingSwitch } from "./orders.js";
import { fairDealMark } from "./seal.js";

const HANDS_A_DAY = 5;

export function endingPanel(scene) {
  const { hand, next, closed, lost, tournament, suspense } = scene;
  const { view } = hand;
  const way = tournament ? inTournament : view.venue.practice ? practised : next && goesOn;
  const { heading, note, key, controls } = (way ?? hasEnded)(scene);
  const whyLost = lost && say(me.player?.banned ? "refusal.banned" : lost, { name: say("you") });
  const [headline, why] = view.card
    ? outcome(view)
    : [say("refusal.table_closed"), whyLost || closed?.why || voided(view)];
  const news = view.card > 0 && [...new Set([whyLost || mishapIn(hand), !whyLost && note])];
  const told = news && news.filter(Boolean).map((line) => el("strong.news", line));
  const words = heading ?? (suspense ? [say("web.felt.showdown")] : [headline, [why, told]]);
  // Until the table's next hand has been asked for, no way on is known to be open.
  const known = Boolean(next || closed);
  return { words, key: ["over", known, ...key], controls: () => known && controls() };
}

function outcome(view) {
  const { result, seats, seat } = view;
  if (!result) return [say("web.result.void"), voided(view)];
  const why = withSuits(describeVerdict(result) ?? say("web.result.uncontested"));
  if (result.winner === seat) return [say("web.result.you_won", result), why];
  return [say("web.result.won", { ...result, name: namer(view)(seats[result.winner]) }), why];
}

const voided = (view) => describeVoid(view.void_reason, view);

const replay = ({ id, card }) =>
  card > 0 && el("a.button", linkTo(`/replay/${id}`), say("web.replay"));

const lobby = () => el("button", { onclick: () => go(lobbyPath()) }, say("web.lobby"));

const nextHand = (work) => el("button.primary", { onclick: command(work) }, say("web.result.next"));

/** The table has a next hand, with or without this player. */
function goesOn(scene) {
  const { hand, next, lost, invited, showNext } = scene;
  const note = departures(next);
  const table = () => el("button", { onclick: showNext }, say("web.result.table"));
  if (next.view.options.ready) {
    const play = () => nextHand(() => cutAndReady(next).then(showNext));
    const controls = () => [
      el("div.pills", fairDealMark(next, showNext), dealingSwitch(next)),
      el("div.row", replay(hand.view), table(), play()),
    ];
    const dealing = keepsDealing(next.view) && say("web.tournament.next_hand");
    return { note: note || dealing, key: [next.id], controls };
  }
  if (lost && invited) return { note, ...joining(next.view, scene, () => replay(hand.view)) };
  const controls = () => el("div.row", replay(hand.view), nextHand(showNext));
  return { note, key: [next.id, "look"], controls };
}

/** The table has closed. After a public room's one hand, its players may wait for another. */
function hasEnded({ hand: { view }, closed, signal }) {
  const { public: pooled, room } = view.venue;
  const again = pooled && view.seat !== null && !me.player?.banned;
  const poor = again && lacksChips(chipsToSit(view));
  const controls = () => [
    poor && wayOn(room, chipsToSit(view), signal),
    isOutsider() && loginButton(signal),
    el("div.row", replay(view), lobby(), again && !poor && nextHand(() => joinPool(room))),
  ];
  const note =
    closed && !pooled && view.venue.table && [say("refusal.table_closed"), closed.why].join(" ");
  return { note, key: ["closed", again, poor && me.player.chips], controls };
}

function practised({ hand: { view } }) {
  if (view.venue.practice.kind === "daily") return ofTheDay(view);
  const review = el("button.primary", { onclick: () => history.back() }, say("web.review.back"));
  const fromReview = view.venue.practice.kind === "retry" && history.length > 1;
  const controls = () => el("div.row", lobby(), fromReview && review);
  return { note: say("web.practice.no_chips"), key: ["practice"], controls };
}

/** The hands of a deal share one step of the browser's history. */
function ofTheDay(view) {
  const how = { replace: true };
  const onclick = () => go(dailyPath(), how);
  const more = view.result && view.venue.practice.deal < HANDS_A_DAY;
  const results = () =>
    el(more ? "button" : "button.primary", { onclick }, say("web.daily.results"));
  const controls = () =>
    el("div.row", replay(view), results(), more && nextHand(() => playDaily(how)));
  return { key: ["daily"], controls };
}

function inTournament({ hand: { view }, tournament }) {
  const playsOn = ownPlacing(tournament) && tournament.status === "playing";
  const note = fateIn(tournament) ?? (playsOn && say("web.tournament.next_hand"));
  const calledOff = tournament.status === "cancelled" && !view.result;
  const standings = linkTo(`/tournament/${tournament.id}`);
  const controls = () =>
    el("div.row", replay(view), el("a.button", standings, say("web.tournament.standings")));
  return { heading: calledOff ? [note] : null, note, key: ["tournament"], controls };
}
