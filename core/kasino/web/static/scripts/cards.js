// Cards and piles as buttons.

import { make } from "./dom.js";
import { rankOf, spoken } from "./words.js";

// A pile's cards overlap, and show this much of a card's width each while there is room.
const PILE_STEP = 0.3;
const PILE_WIDTHS = { least: 1.5, most: 3.4 };

const faceUrl = (name) => `/static/cards/${name}.svg`;
const face = (name) => make("img", { src: faceUrl(name), alt: "", draggable: false });

/** Faces that stay loaded, so that no card is blank when it is first played. */
const preloaded = [];

export function preloadFaces() {
  for (const rank of "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")) {
    for (const suit of "SHDC") preloaded.push(face(rank + suit));
  }
}

export function cardButton(name) {
  const card = make("button", { type: "button", className: "card" }, face(name));
  card.append(make("span", { className: "counts" }));
  card.dataset.card = name;
  card.dataset.label = spoken(name);
  return card;
}

/** Show what a card counts, unless its face says so. */
export function showValues(card, values) {
  const name = card.dataset.card;
  const isPlain = values.join() === rankOf(name);
  card.querySelector(".counts").textContent = isPlain ? "" : values.join("/");
  const counts = isPlain ? "" : `, counts ${values.join(" or ") || "nothing"}`;
  card.dataset.label = spoken(name) + counts;
}

export function pileButton({ value, cards, locked }, owner, isOurs) {
  const tag = make(
    "span",
    { className: "tag" },
    make("b", {}, value),
    locked && make("img", { src: "/static/lock.svg", alt: "" }),
    make("span", {}, owner),
  );
  const pile = make("button", { type: "button", className: "pile" }, ...cards.map(face), tag);
  const spread = 1 + (cards.length - 1) * PILE_STEP;
  const width = Math.min(Math.max(spread, PILE_WIDTHS.least), PILE_WIDTHS.most);
  const contents = spoken(cards.join(", "));
  pile.classList.toggle("ours", isOurs);
  pile.title = `${locked ? "Locked" : "Open"} pile of ${value}, owned by ${owner}: ${contents}`;
  pile.dataset.name = `[${value}]`;
  pile.dataset.label = pile.title;
  pile.dataset.width = width;
  pile.style.setProperty("--width", width);
  pile.style.setProperty("--step", (width - 1) / Math.max(cards.length - 1, 1));
  return pile;
}

/** Mark what the picked hand card can do with this: "take", "build" or "". */
export function showReach(piece, reach = "") {
  piece.dataset.reach = reach;
  const said = { take: ", can be taken", build: ", can be built with" }[reach] ?? "";
  piece.ariaLabel = piece.dataset.label + said;
}
