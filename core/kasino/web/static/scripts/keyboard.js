// Playing without a pointer: arrow keys among the cards, and a letter for each button.

import { hand, table } from "./board.js";

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function listenToKeys(onEscape) {
  addEventListener("keydown", (event) => {
    const isElsewhere = event.target.closest("input, select") || document.querySelector(":modal");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") onEscape();
    else if (event.key.startsWith("Arrow")) {
      event.preventDefault();
      neighbour(event.target, event.key)?.focus();
    } else if (/^[a-z]$/i.test(event.key)) {
      const buttons = `button[aria-keyshortcuts="${event.key.toLowerCase()}"]`;
      document.querySelector(buttons)?.click();
    }
  });
  addEventListener("focusin", keepOneTabStop);
}

/** Tab stops once in the hand and once on the table, however many cards there are. */
export function keepOneTabStop() {
  for (const area of [table, hand]) {
    const stop = area.querySelector(":focus") ?? area.firstElementChild;
    for (const piece of area.children) piece.tabIndex = piece === stop ? 0 : -1;
  }
}

/** A played card takes the focus with it, so hand it to the next card. */
export function rescueFocus() {
  const { activeElement, body } = document;
  if (activeElement === body || table.contains(activeElement)) {
    hand.firstElementChild?.focus({ preventScroll: true });
  }
}

function neighbour(piece, key) {
  const area = piece.parentElement;
  if (area !== table && area !== hand) return hand.firstElementChild;
  if (key in STEPS) {
    const pieces = [...area.children];
    return pieces.at((pieces.indexOf(piece) + STEPS[key]) % pieces.length);
  }
  const here = piece.getBoundingClientRect();
  const direction = key === "ArrowDown" ? 1 : -1;
  const distances = [...table.children, ...hand.children].map((other) => {
    const { x, y } = other.getBoundingClientRect();
    return { other, ahead: (y - here.y) * direction, aside: Math.abs(x - here.x) };
  });
  return distances
    .filter(({ ahead }) => ahead > here.height / 2)
    .sort((one, other) => one.ahead * 10 + one.aside - (other.ahead * 10 + other.aside))[0]?.other;
}
