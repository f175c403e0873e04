// The table's few movements, for those who have not asked for stillness.

const still = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => still.matches;

/** Slide a card in from `source`. */
export function dealIn(card, source, delay) {
  const from = { transform: `${offset(card, source)} rotate(-30deg) scale(.5)`, opacity: 0 };
  play(card, [from, {}], { duration: 380, delay });
}

export function turnOver(card) {
  play(card, [{ transform: "rotateY(90deg)" }, {}], { duration: 320 });
}

/** Let a win land: the winner's cards jump, the pot's stacks go over, and the gain swells. */
export function payOut(stacks, seat) {
  seat.querySelectorAll(".card").forEach((card, at) => {
    play(card, [{}, { translate: "0 -16%" }, {}], { duration: 420, delay: 70 * at });
  });
  stacks.forEach((stack, at) => {
    const there = { transform: offset(stack, seat), opacity: 0.2 };
    play(stack, [{}, there], { duration: 600, delay: 350 + 110 * at });
  });
  play(seat.querySelector(".net"), [{}, { scale: 1.9 }, {}], { duration: 700, delay: 750 });
}

function play(node, frames, timing) {
  if (!isStill()) node.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

function offset(from, to) {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const along = (start, size) => b[start] + b[size] / 2 - a[start] - a[size] / 2;
  return `translate(${along("x", "width")}px, ${along("y", "height")}px)`;
}
