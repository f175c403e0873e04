// What to call a player: by name, as "You", or with a mark if another's name looks the same.

import { say } from "./i18n.js";

const NAME_WIDTH = 14; // in narrow letters
// Digits, and Greek and Cyrillic letters, with the Latin letters that they pass for.
const LOOK_ALIKES = ["01iаеорсухіοαν", "ollaeopcyxloav"];

/** Which computer this is at its table or in its tournament, from 1. Null for a person. */
export const computerNumber = ({ bot, name }) =>
  (bot && Number(/^Bot (\d+)$/.exec(name)?.[1])) || null;

/** A person's own name, or a computer player's in the reader's language. */
export function showName(one) {
  const number = computerNumber(one);
  if (!number) return one.name;
  const names = say("web.seat.computers").split(" ");
  const lap = Math.ceil(number / names.length);
  return names[(number - 1) % names.length] + (lap > 1 ? ` ${lap}` : "");
}

/** A few letters of a person's id, if they could be taken for the reader or one of `company`. */
export function markOf(one, company) {
  if (one.bot) return "";
  const others = company.filter(({ player }) => player !== one.player).map(shortName);
  const alike = [say("you"), ...others].map(outline).includes(outline(shortName(one)));
  return alike ? `#${one.player.slice(-3)}` : "";
}

/** A function that names anybody at the table of `view` to `you`, `first` in a sentence or not. */
export function namer(view, you = view.seats[view.seat]?.player) {
  const company = [...view.seats, ...view.queue];
  return (one, { first = true } = {}) => {
    if (one.player === you) return say(first ? "you" : "web.you_within_a_sentence");
    return shortName(one) + markOf(one, company);
  };
}

/** For a sentence, where a long name would crowd out what happened. */
export function shortName(one) {
  const letters = [...showName(one)];
  let width = 0;
  const kept = letters.filter(
    (it) => (width += /[^\0-\u2e7f]|[MW]/u.test(it) ? 2 : 1) <= NAME_WIDTH,
  );
  return kept.join("") + (kept.length < letters.length ? "…" : "");
}

/** What is left of a name at a glance: no case, accents, spaces or punctuation. */
function outline(name) {
  const [odd, plain] = LOOK_ALIKES;
  const letters = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Z}\p{P}\p{C}]/gu, "");
  return [...letters].map((letter) => plain[odd.indexOf(letter)] ?? letter).join("");
}
