// A hand that is over: who won and why, and the ways to go on that are still open.

import { ownPlacing } from "../club/tournament.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { namer } from "../common/names.js";
import { withSuits } from "../common/suits.js";
import { chipsToSit, describeVerdict } from "../common/wording.js";
import { joinPool } from "../lobby/waiting.js";
import { wayOn } from "../me/gifts.js";
import { lacksChips, me } from "../me/me.js";
import { command } from "../page/feedback.js";
import { go, linkTo, lobbyPath } from "../page/router.js";
import { departures, joining } from "./gathering.js";
import { cutAndReady, sealButton } from "./seal.js";

export function endingPanel(scene) {
  const { hand, next, closed, lost, tournament } = scene;
  const { view } = hand;
  const { note, key, controls } = (tournament ? inTournament : next ? goesOn : hasEnded)(scene);
  const whyLost = lost && say(lost, { name: say("you") });
  const [headline, why] = view.card
    ? outcome(view)
    : [say("refusal.table_closed"), whyLost || voided(view)];
  const news = view.card > 0 && (whyLost || note);
  const words = [headline, [why, news && el("strong.news", news)]];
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

const voided = (view) => say(`notice.voided.${view.void_reason}`);

const replay = ({ id, card }) =>
  card > 0 && el("a.button", { href: `/replay/${id}` }, say("web.replay"));

const nextHand = (work) => el("button.primary", { onclick: command(work) }, say("web.result.next"));

/** The table has a next hand, with or without this player. */
function goesOn(scene) {
  const { hand, next, lost, invited, showNext } = scene;
  const note = departures(next);
  const table = () => el("button", { onclick: showNext }, say("web.result.table"));
  if (next.view.options.ready) {
    const play = () => nextHand(() => cutAndReady(next).then(showNext));
    const row = () => el("div.row", replay(hand.view), table(), play());
    return {
      note,
      key: [next.id],
      controls: () => [sealButton(next.view, "web.seal.next"), row()],
    };
  }
  if (lost && invited) return { note, ...joining(next.view, scene, () => replay(hand.view)) };
  const controls = () => el("div.row", replay(hand.view), nextHand(showNext));
  return { note, key: [next.id, "look"], controls };
}

/** The table has closed. After a public room's one hand, its players may wait for another. */
function hasEnded({ hand: { view }, closed, signal }) {
  const { public: pooled, room } = view.venue;
  const again = pooled && view.seat !== null;
  const poor = again && lacksChips(chipsToSit(view));
  const controls = () => [
    poor && wayOn(room, chipsToSit(view), signal),
    el(
      "div.row",
      replay(view),
      el("button", { onclick: () => go(lobbyPath()) }, say("web.lobby")),
      again && !poor && nextHand(() => joinPool(room)),
    ),
  ];
  const note = closed && !pooled && view.venue.table && say("refusal.table_closed");
  return { note, key: ["closed", poor && me.player.chips], controls };
}

function inTournament({ hand: { view }, tournament }) {
  const placing = ownPlacing(tournament);
  const placed = placing?.place && say("web.tournament.placed", placing);
  const stillIn = placing && tournament.status === "playing" && say("web.tournament.next_hand");
  const standings = linkTo(`/tournament/${tournament.id}`);
  const controls = () =>
    el("div.row", replay(view), el("a.button", standings, say("web.tournament.standings")));
  return { note: placed || stillIn, key: ["tournament"], controls };
}
