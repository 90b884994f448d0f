// Each seat's name, score and cards.

import { byId, make } from "./dom.js";
import { plural } from "./words.js";

const STATUS_WORDS = { bot: "bot", away: "away", open: "open seat" };
const MOST_BACKS = 8;

/** The others come in the order in which they play after this seat. */
export function showPlayers(state) {
  const { seats, seat } = state;
  const plates = seats.map((_, step) => plate(state, (seat + step) % seats.length));
  byId("me").replaceChildren(plates[0]);
  byId("others").replaceChildren(...plates.slice(1));
  byId("others").classList.toggle("many", seats.length > 3);
}

export function plateOf(seat) {
  return document.querySelector(`.plate[data-seat="${seat}"]`).getBoundingClientRect();
}

function plate(state, seat) {
  const { name, side, cards, status } = state.seats[seat];
  const { score, cards: captured, sweeps } = state.sides[side];
  const isMe = seat === state.seat;
  const isPartner = !isMe && side === state.seats[state.seat].side;
  const roles = [isPartner && "partner", STATUS_WORDS[status]].filter(Boolean).join(", ");
  const winnings = [`${captured} taken`, sweeps > 0 && plural(sweeps, "sweep")].filter(Boolean);
  const element = make(
    "li",
    { className: `plate ${status}`, ariaCurrent: seat === state.turn ? "true" : null },
    make("span", { className: "name" }, make("bdi", {}, name), " ", make("small", {}, roles)),
    make("span", { className: "score" }, make("span", { className: "unseen" }, "score "), score),
    make("small", { className: "winnings" }, winnings.join(" · ")),
    !isMe && backs(cards),
  );
  element.classList.toggle("partner", isPartner);
  element.dataset.seat = seat;
  return element;
}

function backs(count) {
  const shown = Array.from({ length: Math.min(count, MOST_BACKS) }, () => make("i"));
  const ariaLabel = `${plural(count, "card")} in hand`;
  return make("span", { className: "backs", role: "img", ariaLabel }, ...shown);
}
