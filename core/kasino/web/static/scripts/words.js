// The server's text, set for the eye and for the ear.

import { make } from "./dom.js";

const SUITS = {
  S: { symbol: "♠", name: "spades", colour: "black" },
  H: { symbol: "♥", name: "hearts", colour: "red" },
  D: { symbol: "♦", name: "diamonds", colour: "red" },
  C: { symbol: "♣", name: "clubs", colour: "black" },
};
const RANK_NAMES = { A: "ace", J: "jack", Q: "queen", K: "king" };
const CARD = /\b((?:10|[2-9AJQK])[SHDC])\b/g;
// Without this selector, phones draw the suits as emoji.
const AS_TEXT = "\ufe0e";

export const rankOf = (card) => card.slice(0, -1);
const suitOf = (card) => SUITS[card.at(-1)];

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A refusal as a sentence. */
export function sentence(text) {
  return text[0].toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** `10H takes 7S 3C` as a screen reader should say it. */
export function spoken(text) {
  return text.replace(CARD, (card) => {
    const rank = rankOf(card);
    return `${RANK_NAMES[rank] ?? rank} of ${suitOf(card).name}`;
  });
}

/** The text as nodes, with each card's name drawn as a small card. */
export function withCards(text) {
  return text.split(CARD).map((part, index) => (index % 2 ? inlineCard(part) : part));
}

function inlineCard(card) {
  const { symbol, colour } = suitOf(card);
  const properties = { className: `inline-card ${colour}`, role: "img", ariaLabel: spoken(card) };
  return make("span", properties, rankOf(card) + symbol + AS_TEXT);
}
