// Tournaments: the lobby's list of them, and one's own screen with its live standings.

import { get, post, remove } from "../common/api.js";
import { el, put, redraw } from "../common/dom.js";
import { listing, say } from "../common/i18n.js";
import { markOf, showName } from "../common/names.js";
import { showLevel, showRoom, showTime } from "../common/wording.js";
import { isOutsider, loginButton } from "../me/login.js";
import { me, watchMe } from "../me/me.js";
import { nameField, signUp } from "../me/sign_up.js";
import { countdown } from "../page/clock.js";
import { confirmed } from "../page/dialogs.js";
import { attempt, command } from "../page/feedback.js";
import { showSheet } from "../page/frames.js";
import { entry, pagedList, rowsOr } from "../page/lists.js";
import { poll } from "../page/polling.js";
import { linkTo, refresh, tablePath } from "../page/router.js";
import { addBadges, forgetBadges } from "./honours.js";
import { comeBackButton, fateIn, isSilentIn } from "./placing.js";

const STATUSES = {
  open: "web.tournament.open",
  playing: "web.tournament.playing",
  finished: "web.tournament.finished",
  cancelled: "web.tournament.cancelled",
};

const REPEATS = { daily: "web.tournament.daily", weekly: "web.tournament.weekly" };
// The ways to finish before one player has all the chips.
const ENDINGS = {
  silent: "web.tournament.ended_silent",
  computers: "web.tournament.ended_computers",
  outage: "web.tournament.ended_outage",
};

export const isRunning = ({ status }) => status === "open" || status === "playing";

/** For the top of the lobby: a link to each tournament that is under way or open, soonest first. */
export async function openTournaments(signal) {
  const node = el("div.announcements");
  const announce = (one) =>
    el("a.button.due", linkTo(`/tournament/${one.id}`), title(one), el("small", when(one)));
  // One with no time set may be started at any moment.
  const start = (one) => (one.status === "playing" ? -1 : (one.starts_at ?? 0));
  await poll("/v1/tournaments?unfinished=true", signal, ({ items }) => {
    const links = items.sort((a, b) => start(a) - start(b)).map(announce);
    if (links.map((link) => link.textContent).join("") !== node.textContent) put(node, links);
  });
  return node;
}

export async function drawTournaments(signal) {
  const row = (one) => {
    const about = entry(title(one), `${when(one)} · ${entrants(one)}`);
    return el(
      "li",
      about,
      el("a.button", linkTo(`/tournament/${one.id}`), say("web.tournament.standings")),
    );
  };
  const { items } = await get("/v1/tournaments", { signal });
  return rowsOr(say("web.tournament.none"), items.map(row));
}

export async function showTournament(id, signal) {
  const [about, choices, standings, hands] = ["about", "choices", "standings", "hands"].map(
    (part) => el(`section.${part}`),
  );
  let [latest, offered, listed] = [null, null, null];
  const clock = countdown("web.tournament.doubles", () => latest?.level_ends, signal);

  function draw(tournament = latest) {
    if (tournament.version >= (latest?.version ?? 0)) latest = tournament;
    put(about, summary(latest, clock));
    redraw(standings, () => put(standings, drawStandings(latest)));
    if (!isRunning(latest) && !listed) forgetBadges(signal);
    addBadges(standings.querySelectorAll("li"), signal);
    const offer = JSON.stringify([
      latest.status,
      isSilentIn(latest),
      fateIn(latest),
      me.player?.tournament,
      me.hand?.id,
    ]);
    if (offer !== offered) redraw(choices, () => put(choices, drawChoices(latest, draw, signal)));
    if (!isRunning(latest) && !listed) attempt(async () => put(hands, await drawHands(id, signal)));
    [offered, listed] = [offer, !isRunning(latest)];
  }

  await poll(`/v1/tournaments/${id}`, signal, draw);
  watchMe(() => draw(), signal);
  showSheet(title(latest), about, choices, standings, hands);
}

export const title = (tournament) => say("web.tournament.title", tournament);

const status = (tournament) => say(STATUSES[tournament.status]);

/** Its status, and its start while that is still to come. */
export function when(tournament) {
  const { starts_at } = tournament;
  const coming = tournament.status === "open" && starts_at;
  return status(tournament) + (coming ? ` · ${showTime(starts_at)}` : "");
}

export const entrants = ({ standings }) =>
  say("web.tournament.entrants", { count: standings.length });

export const levelOf = ({ level, rules }) =>
  say("web.tournament.level", {
    level,
    ante: rules.ante * rules.base,
    cap: rules.cap * rules.base,
  });

function summary(tournament, clock) {
  const { room, chips, prizes, starts_at, repeat, paused_until, ending, winner } = tournament;
  const champion = tournament.standings.find(({ player }) => player === winner);
  const open = tournament.status === "open";
  return [
    el("h2", [status(tournament), showRoom(room), entrants(tournament)].join(" · ")),
    open && el("p", say("web.tournament.terms", { chips })),
    open && starts_at && el("p", say("web.tournament.starts", { time: showTime(starts_at) })),
    open && repeat && el("p", say(REPEATS[repeat])),
    paused_until && el("p.warning", say("web.tournament.paused", { time: showTime(paused_until) })),
    ENDINGS[ending] && tournament.status === "finished" && el("p", say(ENDINGS[ending])),
    champion && el("p.fate", say("web.tournament.champion", { name: showName(champion) })),
    tournament.status === "playing" && el("p", levelOf(tournament), " ", clock),
    prizes.length > 0 && el("p", say("web.tournament.prizes", { prizes: listing(prizes) })),
  ];
}

function drawChoices(tournament, draw, signal) {
  const path = `/v1/tournaments/${tournament.id}/players`;
  const button = (key, work) => el("button", { onclick: command(work) }, say(key));
  const fate = fateIn(tournament);
  if (fate || !isRunning(tournament)) return fate && el("p.fate", fate);
  if (isOutsider()) return loginButton(signal);
  if (me.player?.tournament !== tournament.id)
    return tournament.status === "open" && entryForm(path);
  if (tournament.status === "open") {
    const withdraw = button("web.tournament.withdraw", () => remove(path).then(draw));
    return [el("p", say("web.tournament.entered")), withdraw];
  }
  const giveUp = async () => (await agreesToGiveUp()) && draw(await remove(path));
  return [
    isSilentIn(tournament) && comeBackButton(),
    me.hand
      ? el("a.button.return", linkTo(tablePath(me.hand)), say("web.home.return"))
      : el("p", say("web.tournament.next_hand")),
    button("web.tournament.give_up", giveUp),
  ];
}

function entryForm(path) {
  const name = !me.player && nameField();
  const enter = async () => (await signUp(name)) && post(path).finally(refresh);
  const button = el("button.primary", say("web.tournament.enter"));
  return el("form.row", { onsubmit: command(enter) }, name, button);
}

function agreesToGiveUp() {
  const answers = { yes: say("web.tournament.give_up"), no: say("web.table.stay") };
  return confirmed(answers.yes, el("p", say("web.tournament.give_up_warning")), answers);
}

function drawStandings({ standings }) {
  const row = (one) => {
    const detail = [
      say("web.chips", one),
      one.bot && showLevel(one.bot),
      one.prize > 0 && say("web.tournament.prize", one),
      one.forfeit && say("web.tournament.no_prize"),
      one.silent && !one.place && !one.forfeit && say("web.seat.away"),
    ];
    return el(
      one.player === me.player?.id ? "li.own" : "li",
      { "data-player": one.player },
      el("span.rank", one.place ?? "–"),
      entry(showName(one), detail.filter(Boolean).join(" · "), markOf(one, standings)),
      one.table && el("a.button", linkTo(`/table/${one.table}`), say("web.list.watch")),
    );
  };
  const list = rowsOr(say("web.tournament.nobody"), standings.map(row));
  return [el("h2", say("web.tournament.standings")), list];
}

async function drawHands(id, signal) {
  const row = (view) =>
    el(
      "li",
      entry(say("web.list.hand", view), listing(view.seats.map(showName))),
      el("a.button", linkTo(`/replay/${view.id}`), say("web.replay")),
    );
  const list = { rows: (views) => views.map(row), empty: say("web.record.empty"), signal };
  return [
    el("h2", say("web.tournament.hands")),
    await pagedList(`/v1/tournaments/${id}/hands`, list),
  ];
}
