// Tournaments: the lobby's list of them, and one's own screen with its live standings.

import { get, post, remove, replace } from "../common/api.js";
import { every, serverNow } from "../common/connection.js";
import { el, put, redraw } from "../common/dom.js";
import { listing, say } from "../common/i18n.js";
import { markOf, showName } from "../common/names.js";
import { showLevel, showRoom, showTime } from "../common/wording.js";
import { isOutsider, loginButton } from "../me/login.js";
import { me, watchMe } from "../me/me.js";
import { nameField, signUp } from "../me/sign_up.js";
import { confirmed } from "../page/dialogs.js";
import { attempt, command } from "../page/feedback.js";
import { showSheet } from "../page/frames.js";
import { entry, pagedList, rowsOr } from "../page/lists.js";
import { poll } from "../page/polling.js";
import { linkTo, refresh, tablePath } from "../page/router.js";

const STATUSES = {
  open: "web.tournament.open",
  playing: "web.tournament.playing",
  finished: "web.tournament.finished",
  cancelled: "web.tournament.cancelled",
};

const isRunning = ({ status }) => status === "open" || status === "playing";

export const ownPlacing = ({ standings }) => standings.find((it) => it.player === me.player?.id);

/** For the top of the lobby: a link to each tournament that is open or under way. */
export async function openTournaments(signal) {
  const node = el("div.announcements");
  const announce = (one) =>
    el("a.button.due", linkTo(`/tournament/${one.id}`), `${title(one)} · ${status(one)}`);
  await poll("/v1/tournaments?limit=3", signal, ({ items }) => {
    const links = items.filter(isRunning).map(announce);
    if (links.map((link) => link.textContent).join("") !== node.textContent) put(node, links);
  });
  return node;
}

export async function drawTournaments(signal) {
  const row = (one) => {
    const about = entry(title(one), `${status(one)} · ${entrants(one)}`);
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
  const clock = el("span", { role: "timer" });
  let [latest, offered, listed] = [null, null, null];

  function draw(tournament = latest) {
    if (tournament.version >= (latest?.version ?? 0)) latest = tournament;
    put(about, summary(latest, clock));
    redraw(standings, () => put(standings, drawStandings(latest)));
    const offer = JSON.stringify([
      latest.status,
      ownPlacing(latest)?.silent,
      me.player?.tournament,
      me.hand?.id,
    ]);
    if (offer !== offered) redraw(choices, () => put(choices, drawChoices(latest, draw, signal)));
    if (!isRunning(latest) && !listed) attempt(async () => put(hands, await drawHands(id, signal)));
    [offered, listed] = [offer, !isRunning(latest)];
    tick();
  }
  function tick() {
    const left = Math.max(0, Math.ceil(latest.level_ends - serverNow()));
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    put(clock, latest.level_ends && say("web.tournament.doubles", { time }));
  }

  await poll(`/v1/tournaments/${id}`, signal, draw);
  watchMe(() => draw(), signal);
  every(1000, tick, signal);
  showSheet(title(latest), about, choices, standings, hands);
}

const title = (tournament) => say("web.tournament.title", tournament);

const status = (tournament) => say(STATUSES[tournament.status]);

const entrants = ({ standings }) => say("web.tournament.entrants", { count: standings.length });

export const levelOf = ({ level, rules }) =>
  say("web.tournament.level", {
    level,
    ante: rules.ante * rules.base,
    cap: rules.cap * rules.base,
  });

function summary(tournament, clock) {
  const { room, chips, prizes, starts_at } = tournament;
  const open = tournament.status === "open";
  return [
    el("h2", [status(tournament), showRoom(room), entrants(tournament)].join(" · ")),
    open && el("p", say("web.tournament.terms", { chips })),
    open && starts_at && el("p", say("web.tournament.starts", { time: showTime(starts_at) })),
    tournament.status === "playing" && el("p", levelOf(tournament), " ", clock),
    prizes.length > 0 && el("p", say("web.tournament.prizes", { prizes: listing(prizes) })),
  ];
}

function drawChoices(tournament, draw, signal) {
  const path = `/v1/tournaments/${tournament.id}/players`;
  const button = (key, work) => el("button", { onclick: command(work) }, say(key));
  if (!isRunning(tournament)) return null;
  if (isOutsider()) return loginButton(signal);
  if (me.player?.tournament !== tournament.id)
    return tournament.status === "open" && entryForm(path);
  if (tournament.status === "open") {
    const withdraw = button("web.tournament.withdraw", () => remove(path).then(draw));
    return [el("p", say("web.tournament.entered")), withdraw];
  }
  const giveUp = async () => (await agreesToGiveUp()) && draw(await remove(path));
  return [
    ownPlacing(tournament)?.silent && comeBackButton(),
    me.hand
      ? el("a.button.return", linkTo(tablePath(me.hand)), say("web.home.return"))
      : el("p", say("web.tournament.next_hand")),
    button("web.tournament.give_up", giveUp),
  ];
}

export const comeBack = () => replace("/v1/me/presence");

export const comeBackButton = () =>
  el("button.primary", { onclick: command(comeBack) }, say("web.tournament.come_back"));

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
      one.silent && !one.place && say("web.seat.away"),
    ];
    return el(
      one.player === me.player?.id ? "li.own" : "li",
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
      el("a.button", { href: `/replay/${view.id}` }, say("web.replay")),
    );
  const list = { rows: (views) => views.map(row), empty: say("web.record.empty"), signal };
  return [
    el("h2", say("web.tournament.hands")),
    await pagedList(`/v1/tournaments/${id}/hands`, list),
  ];
}
