// What a view says of its hand.

export const isOver = (view) => view.status === "finished" || view.status === "void";

/** Whether its players were drawn for it, as in a public room or a tournament. */
export const startsByItself = ({ venue }) => venue.kind === "public" || venue.kind === "tournament";

/** Whether its table goes on to another hand. */
export const hasNextHand = ({ venue }) => venue.kind === "private" || venue.kind === "chat";

export const usesWallets = ({ venue }) => !venue.tournament && !venue.practice;

export const isOwnTurn = ({ options }) => Boolean(options.fold || options.keep);

/** Whether the viewer has cards, and has neither folded nor walked out. */
export function isStillIn({ status, seats, seat }) {
  return status === "playing" && seat !== null && !seats[seat].folded && !seats[seat].left;
}

export const keepsDealing = ({ dealing, seats, seat }) => dealing.includes(seats[seat]?.player);

/** Whether another person is ready for the deal, and waits for the viewer. */
export function holdsUpTheDeal(view) {
  const wanted = view.options.ready && hasNextHand(view) && !keepsDealing(view);
  return Boolean(wanted) && view.seats.some(({ ready, bot }) => ready && !bot);
}
