// The cards on the page. An element stays with its card, so it keeps focus and can be flown.

import { cardButton, pileButton, showReach, showValues } from "./cards.js";
import { byId } from "./dom.js";
import { fitCards } from "./fitting.js";
import { flyFrom } from "./motion.js";
import { withCards } from "./words.js";

export const table = byId("table");
export const hand = byId("hand");

export const isPicked = (piece) => piece.ariaPressed === "true";
export const looseCards = () => [...table.querySelectorAll(".card")];
export const piles = () => [...table.querySelectorAll(".pile")];

/** Show a state. A new pile comes from `pileOrigin`, and any other new card from the stock. */
export function showBoard(state, pileOrigin) {
  const isOver = state.outcome !== null;
  rearrange(() => {
    const onTable = [...state.piles.map((pile) => pileItem(pile, state)), ...state.table.map(item)];
    reconcile(table, isOver ? [] : onTable);
    reconcile(hand, state.hand.map(item));
  }, originOf);
  byId("stock").textContent = isOver ? "" : `${state.stock_size} in the stock`;
  const aside = state.set_aside.length && !isOver ? `Aside: ${state.set_aside.join(" ")}` : "";
  byId("set-aside").replaceChildren(...withCards(aside));

  function originOf(piece) {
    const isNewPile = pileOrigin && piece.matches(".pile");
    return isNewPile ? pileOrigin : byId("stock").getBoundingClientRect();
  }
}

/** Lay a played card after the others: from the hand, or else from `origin`. */
export function layDown(name, origin) {
  const card = origin ? newCard(name) : cardsNamed([...hand.children], [name])[0];
  rearrange(
    () => table.append(card),
    () => origin,
  );
  return card;
}

/** The pieces on the table that a move uses. */
export function piecesIn(move) {
  return [...move.piles.map((place) => piles()[place]), ...cardsNamed(looseCards(), move.loose)];
}

/** An element for each name. Of two twins, a picked one goes first. */
export function cardsNamed(cards, names) {
  const rest = cards.toSorted((one, other) => isPicked(other) - isPicked(one));
  return names.flatMap((name) =>
    rest.splice(
      rest.findIndex((card) => card.dataset.card === name),
      1,
    ),
  );
}

export function clearTable() {
  table.replaceChildren();
}

function newCard(name) {
  const card = cardButton(name);
  card.dataset.key = name;
  return card;
}

function item({ name, values }) {
  return { key: name, create: () => newCard(name), update: (card) => showValues(card, values) };
}

function pileItem(pile, { seats, seat }) {
  const owner = seats[pile.owner];
  const create = () => pileButton(pile, owner.name, owner.side === seats[seat].side);
  return { key: JSON.stringify([pile, owner.name]), create };
}

/** Make an area hold these items, with the elements that it has where they fit. */
function reconcile(area, items) {
  const spare = Map.groupBy(area.children, (piece) => piece.dataset.key);
  const pieces = items.map(({ key, create, update }) => {
    const piece = spare.get(key)?.shift() ?? create();
    piece.dataset.key = key;
    update?.(piece);
    showReach(piece, piece.dataset.reach);
    return piece;
  });
  for (const piece of [...spare.values()].flat()) piece.remove();
  pieces.forEach((piece, index) => {
    if (area.children[index] !== piece) area.insertBefore(piece, area.children[index] ?? null);
  });
}

/** Change the layout, and fly each piece from where it was. */
function rearrange(change, originOf) {
  const everyPiece = () => [...table.children, ...hand.children];
  const places = new Map(everyPiece().map((piece) => [piece, piece.getBoundingClientRect()]));
  change();
  fit();
  for (const piece of everyPiece()) flyFrom(piece, places.get(piece) ?? originOf(piece));
}

function fit() {
  hand.style.setProperty("--count", hand.children.length);
  fitCards(
    table,
    [...table.children].map((piece) => Number(piece.dataset.width ?? 1)),
  );
}

new ResizeObserver(fit).observe(table);
