// The day's deal: the way in from the lobby, the player's results, and the boards.

import { get, orNull, post } from "../common/api.js";
import { el } from "../common/dom.js";
import { language, say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { markOf } from "../common/names.js";
import { showNet, showTime } from "../common/wording.js";
import { isOutsider, showDoor } from "../me/login.js";
import { me } from "../me/me.js";
import { nameField, signUp } from "../me/sign_up.js";
import { copyBox } from "../page/copying.js";
import { command } from "../page/feedback.js";
import { showSheet } from "../page/frames.js";
import { entry, netOf, rowsOr } from "../page/lists.js";
import { dailyPath, go, linkTo, practicePath, recordPath } from "../page/router.js";
import { addBadges } from "./honours.js";

const DAY_MS = 86_400_000;
const LISTED = 10;

const isDone = ({ played, hands }) => played === hands;
const outcome = (net) => (net > 0 ? "won" : "lost");

/** Go to the player's next hand, or to the results if another device has played the last. */
export async function playDaily(how) {
  const dealt = await post("/v1/daily/hands").catch((error) =>
    error.code === "deal_played" ? null : Promise.reject(error),
  );
  go(dealt ? practicePath(dealt.hand) : dailyPath(), how);
}

export async function dailyCard(signal) {
  const deal = await get("/v1/daily", { signal });
  const about = el("span.grow", el("strong", say("web.practice.daily")), el("small", status(deal)));
  return el("a.button.daily-card", linkTo(dailyPath()), about, pips(deal), icon("next"));
}

export async function showDaily(signal) {
  if (isOutsider()) return showDoor(signal);
  const paths = ["/v1/daily", "/v1/daily/week?limit=100", "/v1/daily/last"];
  const [deal, week, last] = await Promise.all(paths.map((path) => get(path, { signal })));
  // It is refused if the day ends just now.
  const expert = isDone(deal) && (await get("/v1/daily/expert", { signal }).catch(orNull(409)));
  const days = (one) => say("web.daily.days", { count: one.nets.length });
  const boards = el(
    "div.board",
    el("section", el("h2", say("web.daily.today")), board(deal.standings)),
    week.items.length > 0 &&
      el("section", el("h2", say("web.period.week")), board(week.items, days)),
    last?.standings.length > 0 && ended(last),
  );
  addBadges(boards.querySelectorAll("li"), signal);
  showSheet(
    say("web.practice.daily"),
    expert ? results(deal, expert.nets) : invitation(deal),
    boards,
  );
}

function status(deal) {
  const [score, count] = [showNet(deal.score), deal.standings.length];
  if (deal.rank) return `${score} · ${say("daily.place", { rank: deal.rank, count })}`;
  return deal.played ? say("daily.so_far", { ...deal, score }) : say("web.daily.tagline");
}

function pips({ hands, nets }) {
  const pip = (_, at) => el(at in nets ? `i.${outcome(nets[at])}` : "i");
  return el("span.pips", { "aria-hidden": "true" }, Array.from({ length: hands }, pip));
}

function invitation(deal) {
  const name = !me.player && nameField();
  const onsubmit = command(async () => (await signUp(name)) && playDaily());
  const play = el("button.primary", say("web.daily.play", { number: deal.played + 1 }));
  return el(
    "section.daily",
    pips(deal),
    el("p", deal.played ? status(deal) : say("daily.about")),
    el("form.start.commands", { onsubmit }, name, play),
    el("p.muted.small", say("web.daily.ends", { time: showTime(deal.ends) })),
  );
}

function results(deal, expert) {
  const marks = deal.nets.map((net) => say(`daily.mark.${outcome(net)}`)).join("");
  const day = new Date(deal.day * DAY_MS).toISOString().slice(0, 10);
  const text = say("daily.share", { day, marks, score: showNet(deal.score) });
  // Closing the share sheet rejects, and needs no answer.
  const onclick = () => navigator.share({ text }).catch(() => {});
  const share = navigator.share && el("button", { onclick }, say("web.share"));
  const place = deal.rank && say("daily.place", { rank: deal.rank, count: deal.standings.length });
  return [
    el(
      "section.daily",
      pips(deal),
      el("p.lead", netOf(deal.score), el("span.muted", place)),
      handByHand(deal, expert),
    ),
    el(
      "section",
      copyBox(text, say("web.share"), share),
      el("p.muted.small", say("web.daily.next", { time: showTime(deal.ends) })),
    ),
  ];
}

function handByHand({ nets, own_hands, standings }, expert) {
  const others = standings.filter(({ player }) => player !== me.player.id);
  const sum = (all) => all.reduce((total, net) => total + net, 0);
  const row = (heading, of) => {
    const theirs = others.map((one) => of(one.nets));
    const field = theirs.length
      ? [Math.round(sum(theirs) / theirs.length), Math.max(...theirs)]
      : [];
    const cells = [...field, of(expert)].map((net) => el("td", showNet(net)));
    return el("tr", el("th", { scope: "row" }, heading), el("td", netOf(of(nets))), cells);
  };
  const review = (hand, at) =>
    el("a", linkTo(`/replay/${hand}`), say("web.daily.review", { number: at + 1 }));
  const field = others.length ? ["web.daily.others", "web.daily.best"] : [];
  const heads = ["you", ...field, "web.daily.expert"].map((key) => el("th", say(key)));
  return el(
    "table.hand-by-hand",
    el("thead", el("tr", el("td"), heads)),
    el(
      "tbody",
      own_hands.map((hand, at) => row(review(hand, at), (all) => all[at])),
    ),
    el("tfoot", row(say("web.daily.total"), sum)),
  );
}

/** A day that is over, whose every hand is open to all. */
function ended({ day, standings, divided }) {
  const date = { month: "short", day: "numeric", weekday: "short", timeZone: "UTC" };
  const heading = new Date(day * DAY_MS).toLocaleDateString(language(), date);
  const replays = ({ hands, nets }) => {
    const link = (hand, at) => {
      const about = {
        ...linkTo(`/replay/${hand}`),
        title: say("replay.title", { number: at + 1 }),
      };
      return el(`a.button.${nets[at] > 0 ? "gain" : "loss"}`, about, showNet(nets[at]));
    };
    return el("span.replays", hands.map(link));
  };
  const nets = divided && standings.map((one) => one.nets[divided - 1]);
  const range = nets && { low: showNet(Math.min(...nets)), high: showNet(Math.max(...nets)) };
  return el(
    "section.day-over",
    el("h2", heading),
    el(
      "p.muted.small",
      range && `${say("daily.divided", { number: divided, ...range })} `,
      say("web.daily.replays"),
    ),
    board(standings, undefined, replays),
  );
}

/** The first places and the reader's own. `detail` and `below` add to a row. */
function board(standings, detail, below) {
  const isOwn = ({ player }) => player === me.player?.id;
  const listed = standings.filter((one, at) => at < LISTED || isOwn(one));
  const row = (one) => {
    const about = entry(one.name, detail?.(one), markOf(one, listed));
    const parts = [el("span.rank", one.rank), about, netOf(one.score)];
    const link = el("a.whole-row", linkTo(recordPath(one.player)), parts);
    return el(isOwn(one) ? "li.own" : "li", { "data-player": one.player }, link, below?.(one));
  };
  return rowsOr(say("web.daily.nobody"), listed.map(row));
}
