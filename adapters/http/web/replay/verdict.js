// What this browser's own check of the deal proves, and what it does not.

import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { showName } from "../common/names.js";
import { recall } from "../common/storage.js";
import { showCard } from "../common/wording.js";
import { firstFlaw } from "./check.js";

// For each outcome that has one, a plain verdict and what it means.
const VERDICTS = {
  yours: ["web.verdict.yours", "web.verdict.yours_means"],
  consistent: ["web.verdict.consistent", "web.verdict.consistent_means"],
  uncut: ["web.verdict.uncut", "web.verdict.uncut_means"],
  cut_missing: ["web.verdict.cut_missing", "web.verdict.cut_missing_means"],
  failed: ["web.verdict.failed", "web.verdict.failed_means"],
};

/** The verdict to put above the table, and the section that it leads to. */
export function drawVerdict({ view, record }) {
  const kept = { seal: recall(`seal.${view.id}`), cut: recall(`cut.${view.id}`) };
  const flaw = record && (firstFlaw(record, kept.seal) ?? otherTable(record, view));
  const outcome = !record ? "waiting" : flaw ? "failed" : strength(record, kept);
  const [verdict, meaning] = VERDICTS[outcome]?.map((key) => say(key)) ?? [];
  const details = el(
    "section.check",
    el("h2", say("replay.check.title")),
    verdict && el("p", el("strong", verdict), " ", meaning),
    flaw && el("p.loss", { role: "alert" }, describe(flaw, record)),
    el("p.seal", say("proof.seal", { seal: view.seal })),
    flaw?.code === "other_seal" && el("p.seal", say("replay.check.kept_seal", kept)),
    record && el("ul.cuts", record.seats.map(drawCut)),
    record?.seats.some(({ cut }) => cut === null) && el("p.muted", say("web.verdict.no_cut")),
    record && !flaw && findings("proved", proved(record, kept)),
    record && !flaw && findings("unproved", unproved(record, kept)),
    record && drawDownload(record, kept),
  );
  const summary = el(
    "button.verdict",
    { "data-outcome": outcome, onclick: () => details.scrollIntoView() },
    icon("seal"),
    el("span", verdict && el("strong", verdict), el("small", say(`replay.check.${outcome}`))),
  );
  return { summary, details };
}

// The table is drawn from views, so a sound export of some other deal would prove nothing about it.
function otherTable(record, view) {
  const deal = (seal, seats) =>
    JSON.stringify([seal, seats.map(({ player, up, hole }) => [player, up, hole])]);
  const same = deal(record.seal, record.seats) === deal(view.seal, view.card ? view.seats : []);
  return same ? null : { code: "other_table" };
}

const wasCut = ({ seats }) => seats.some(({ cut }) => cut !== null);

const usedCut = ({ seats }, kept) => kept.cut !== null && seats.some(({ cut }) => cut === kept.cut);

function strength(record, kept) {
  if (!record.seats.length) return "undealt";
  if (kept.cut !== null && !usedCut(record, kept)) return "cut_missing";
  if (!wasCut(record)) return "uncut";
  return kept.seal && usedCut(record, kept) ? "yours" : "consistent";
}

function proved(record, kept) {
  const noted = kept.seal && say("replay.check.seal_kept");
  if (!record.seats.length) return [noted, say("proof.proved.undealt")];
  return [
    noted,
    usedCut(record, kept) && say("replay.check.cut_used"),
    say("proof.proved.cards", { cards: record.openings.length }),
    say(wasCut(record) ? "proof.proved.deal" : "proof.proved.deal_uncut"),
  ];
}

function unproved(record, kept) {
  const dealt = record.seats.length > 0;
  const shuffle = wasCut(record) ? "proof.unproved.own_cut" : "proof.unproved.shuffle";
  return [
    dealt && !usedCut(record, kept) && say(shuffle),
    !kept.seal && say("proof.unproved.seal"),
    say("proof.unproved.slots", { slots: record.commitments.length - record.openings.length }),
    say("proof.unproved.operator"),
    dealt && say("replay.check.moves"),
  ];
}

function findings(kind, lines) {
  const items = lines.filter(Boolean).map((line) => el("li", line));
  return [el("h3", say(`proof.${kind}.title`)), el(`ul.${kind}`, items)];
}

function describe({ code, seat, card, slot }, record) {
  const name = seat === undefined ? null : showName(record.seats[seat]);
  return say(`proof.flaw.${code}`, { name, slot, card: card && showCard(card) });
}

function drawCut(seat) {
  const facts = { name: showName(seat), cut: JSON.stringify(seat.cut) };
  return el("li", say(seat.cut === null ? "proof.no_cut" : "proof.cut", facts));
}

// From the record that was checked: a plain link would not carry the player's token.
function drawDownload(record, kept) {
  const download = `hand-${record.number}.json`;
  const file = new Blob([JSON.stringify(record, null, 2)], { type: "application/json" });
  return [
    el("a.button", { href: URL.createObjectURL(file), download }, say("replay.download")),
    record.viewer && el("p.muted", say("replay.download.private")),
    el("code", `showhand verify ${download}`, kept.seal && ` --seal ${kept.seal}`),
  ];
}
