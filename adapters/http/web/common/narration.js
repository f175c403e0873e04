// What happened, as plain sentences. A test holds it to the words of adapters/text/narration.py.

import { listing, say } from "./i18n.js";
import { describeVerdict, describeVoid, showCard } from "./wording.js";

const NAME_COMES_LATER = ["card", "round", "extra_round"];

/**
 * The lines that tell of `notice`: none for a mere clock, several for a showdown.
 * `view` is the same viewer's view of the hand, at the notice or any time after it.
 * `name` says what to call a player.
 */
export function narrate(notice, view, name) {
  const tell = (key, one, facts) =>
    say(`notice.${key}`, { name: name(one, { first: !NAME_COMES_LATER.includes(key) }), ...facts });
  const about = (key, seat, facts) => tell(key, view.seats[seat], facts);
  const aboutPlayer = (key) =>
    view.seats.filter((seat) => seat.player === notice.player).map((seat) => tell(key, seat));
  const bySeat = (cards) =>
    listing(cards.flatMap((card, at) => (card ? about("card", at, { card: showCard(card) }) : [])));

  switch (notice.type) {
    case "sat":
    case "queued":
      return [tell(notice.type, notice.entrant)];
    case "readied":
      return aboutPlayer("readied");
    case "walked_out":
      return aboutPlayer(notice.removed ? "left.removed" : "walked_out");
    case "left":
      return [tell(`left.${notice.reason}`, notice)];
    case "started":
    case "drew":
    case "resumed":
      return [say(`notice.${notice.type}`, notice)];
    case "dealt":
    case "turned":
      return [say(`notice.${notice.type}`, { cards: bySeat(notice.up) })];
    case "chose":
      return [about(`chose.${notice.forced ?? notice.choice ?? "hidden"}`, notice.seat)];
    case "round_opened":
      return [about(notice.extra ? "extra_round" : "round", notice.opener, notice)];
    case "acted": {
      const how = notice.opens ? "bet" : (notice.forced ?? notice.move);
      return [about(`acted.${how}`, notice.seat, notice)];
    }
    case "went_away":
      return notice.seats.map((at) =>
        about("went_away", at, { seconds: view.rules.grace_seconds }),
      );
    case "finished":
      return ending(notice, view, about);
    case "voided":
      return [describeVoid(notice.reason, view)];
    default:
      return [];
  }
}

function ending({ shown, result }, view, about) {
  const hands = shown.flatMap((hole, seat) => {
    if (!hole) return [];
    const cards = [hole, ...view.seats[seat].up].map(showCard).join(" ");
    return about("showed", seat, { cards, category: say(`category.${result.categories[seat]}`) });
  });
  const verdict = describeVerdict(result);
  const key = verdict ? "won" : "won_uncontested";
  return [...hands, about(key, result.winner, { pot: result.pot, verdict })];
}
