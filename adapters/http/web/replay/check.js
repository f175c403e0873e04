// A second checker of an export, written to docs/fairness.md: the seal, the seats and the order of
// the deal. It knows no rule of betting or ranking, so moves and payout are left to `showhand verify`.

import { hex, hmac, sha256 } from "./hash.js";

const LABEL = "showhand/1";
const WORDS = 2 ** 32;

const utf8 = (text) => new TextEncoder().encode(text);
const hashOf = (text) => hex(sha256(utf8(`${LABEL}|${text}`)));

/** The first thing that is wrong, as {code, ...facts} with the codes of core/proof/verify.py, or null. */
export function firstFlaw(record, notedSeal = null) {
  if (notedSeal !== null && notedSeal !== record.seal) return { code: "other_seal" };
  return sealFlaw(record) ?? openingFlaw(record) ?? seatFlaw(record) ?? dealFlaw(record);
}

function sealFlaw({ commitments, rules, seal }) {
  const hashes = commitments.every((one) => /^[0-9a-f]{64}$/.test(one));
  if (commitments.length !== rules.deck_size || !hashes) return { code: "commitments" };
  return hashOf(`root|${commitments.join("")}`) === seal ? null : { code: "root" };
}

function openingFlaw({ commitments, openings }) {
  const inDeck = new RegExp(`^[${"23456789TJQKA".slice(-commitments.length / 4)}][shcd]$`);
  const seen = new Set();
  let last = -1;
  for (const { slot, card, salt } of openings) {
    if (!(last < slot && slot < commitments.length)) return { code: "openings" };
    const wellFormed = inDeck.test(card) && /^[0-9a-f]{32}$/.test(salt);
    const sealed = hashOf(`slot|${slot}|${card}|${salt}`) === commitments[slot];
    if (!wellFormed || !sealed) return { code: "opening", slot };
    if (seen.has(card)) return { code: "repeated_card", card };
    seen.add(card);
    last = slot;
  }
  return null;
}

function seatFlaw(record) {
  const { seats, viewer } = record;
  const players = seats.map((seat) => seat.player);
  if (
    players.length === 1 ||
    players.length > 5 ||
    new Set(players).size < players.length ||
    !(viewer === null || players.includes(viewer)) ||
    seats.some((seat) => seat.bot !== null && seat.cut !== null)
  ) {
    return { code: "players" };
  }
  const drawn = shuffled(byPlayer(seats), cutDigest(record), "seats");
  return drawn.every((seat, at) => seat === seats[at]) ? null : { code: "seat_order" };
}

function dealFlaw(record) {
  const { commitments, openings, seats } = record;
  const order = shuffled([...commitments.keys()], cutDigest(record), "slots");
  const opened = new Map(openings.map(({ slot, card }) => [slot, card]));
  const unclaimed = new Set(opened.keys());
  for (const seat of seats.keys()) {
    const slots = order.filter((_, position) => position % seats.length === seat);
    for (const [card, slot] of placedCards(record, seat, slots)) {
      if (opened.get(slot) !== card) return { code: "card", seat };
      unclaimed.delete(slot);
    }
  }
  const [slot] = unclaimed;
  return slot === undefined ? null : { code: "stray_opening", slot };
}

// Each card that a seat shows, with the slot that it must have come from.
function placedCards({ moves, rules, seats }, seat, slots) {
  const { up, hole, drawn } = seats[seat];
  const choices = moves.filter((one) => one.seat === seat && ["keep", "swap"].includes(one.move));
  const swapped = [...rules.swap_cards]
    .sort()
    .filter((_, round) => choices[round]?.move === "swap");
  let [down, ...rest] = slots;
  const placed = up.map((card, at) => {
    let slot = rest[at];
    if (swapped.includes(at + 2)) [slot, down] = [down, slot];
    return [card, slot];
  });
  return [...placed, [hole, down], [drawn, rest[up.length]]].filter(([card]) => card !== null);
}

function cutDigest({ seal, seats }) {
  const cuts = byPlayer(seats).filter((seat) => seat.cut !== null);
  const texts = cuts.flatMap((seat) => [seat.player, seat.cut]);
  const counted = texts.map((text) => `|${utf8(text).length}:${text}`);
  return sha256(utf8(`${LABEL}|cuts|${seal}${counted.join("")}`));
}

// By UTF-8 bytes. JavaScript's own order is by UTF-16 units, which differs for emoji.
function byPlayer(seats) {
  const key = (seat) => hex(utf8(seat.player));
  return [...seats].sort((one, other) => (key(one) < key(other) ? -1 : 1));
}

function* words(digest, purpose) {
  for (let block = 0; ; block++) {
    const bytes = new DataView(hmac(digest, utf8(`${LABEL}|${purpose}|${block}`)).buffer);
    for (let at = 0; at < 32; at += 4) yield bytes.getUint32(at);
  }
}

function shuffled(items, digest, purpose) {
  const stream = words(digest, purpose);
  for (let size = items.length; size > 1; size--) {
    let word;
    do word = stream.next().value;
    while (word >= WORDS - (WORDS % size));
    const pick = word % size;
    [items[size - 1], items[pick]] = [items[pick], items[size - 1]];
  }
  return items;
}
