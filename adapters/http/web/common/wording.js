// The things of the game as plain strings: cards, rooms, times, refusals and results.

import { knows, language, say } from "./i18n.js";

export const SUIT_SYMBOLS = { s: "♠", h: "♥", c: "♣", d: "♦" };

export const showRank = (rank) => (rank === "T" ? "10" : rank);

export const showCard = ([rank, suit]) => showRank(rank) + SUIT_SYMBOLS[suit];

/** For a screen reader: "10 of spades". */
export function speakCard([rank, suit]) {
  return say("web.card.name", { rank: showRank(rank), suit: say(`suit.${suit}`) });
}

export const showLevel = (bot) => (knows(`bot.level.${bot}`) ? say(`bot.level.${bot}`) : bot);

export const showRoom = (room) => (knows(`room.${room}`) ? say(`room.${room}`) : room);

/** A move as it would be typed: "call", "raise 5". */
export const showMove = (move, amount) =>
  amount === null ? say(`move.${move}`) : say("option.raise", { least: amount });

/** A reason of the coach's, for a hint, a grade or a whole review. */
export const describeReason = ({ key, facts }) => say(key, facts);

export const showNet = (net) => (net > 0 ? `+${net}` : net < 0 ? `−${-net}` : "0");

export function showTime(seconds) {
  const time = new Date(seconds * 1000);
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { year, month: "short", day: "numeric" };
  // The reader's own zone may not be the group's, so a time still to come names it.
  const coming = time > new Date() && { weekday: "short", timeZoneName: "short" };
  return time.toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit", ...coming });
}

/** A room's `min_chips`, which counts in its `base`, as chips. */
export const chipsToSit = ({ rules }) => rules.min_chips * rules.base;

/** Why the server said no, given a `Problem`. */
export function explain({ code, status, facts, message }) {
  if (facts.taken) return say("web.problem.taken", facts); // by an admin, and not to sit down
  const key = [`refusal.${code}`, `web.problem.${code}`, `web.problem.${status}`].find(knows);
  return key ? say(key, facts) : say("web.problem.other", { detail: message || status });
}

export const describeVoid = (reason, { venue }) =>
  say(venue.practice && reason === "expired" ? "daily.dropped" : `notice.voided.${reason}`);

/** What decided a showdown: "same pair: ♠ beats ♥". Null when the others folded. */
export function describeVerdict({ verdict, categories, winner }) {
  if (!verdict) return null;
  const { by, better, worse } = verdict;
  const named = (category) => say(`category.${category}`);
  const show = { category: named, suit: (suit) => SUIT_SYMBOLS[suit] }[by] ?? showRank;
  const key = [`verdict.${by}.${categories[winner]}`, `verdict.${by}`].find(knows);
  return say(key, {
    better: show(better),
    worse: show(worse),
    category: named(categories[winner]),
  });
}
