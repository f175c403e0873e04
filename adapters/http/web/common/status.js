// What a view says of its hand.

export const isOver = (view) => view.status === "finished" || view.status === "void";

/** Whether its players were drawn for it, as in a public room or a tournament. */
export const startsByItself = ({ venue }) => venue.kind === "public" || venue.kind === "tournament";

export const isOwnTurn = ({ options }) => Boolean(options.fold || options.keep);
