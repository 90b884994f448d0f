// What this browser remembers: its preferences, and its seats.

const SEAT = "kasino.seat.";

export const preference = (name) => localStorage.getItem(`kasino.${name}`);
export const prefer = (name, value) => localStorage.setItem(`kasino.${name}`, value);

/** `{token, summary}`, where an unfinished game has a summary for the start page. */
export const seatAt = (table) => JSON.parse(localStorage.getItem(SEAT + table));

export function keepSeat(table, token, summary = null) {
  localStorage.setItem(SEAT + table, JSON.stringify({ token, summary, playedAt: Date.now() }));
}

/** The games that this browser has left unfinished, the latest first. */
export function unfinishedGames() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(SEAT))
    .map((key) => key.slice(SEAT.length))
    .map((table) => ({ table, ...seatAt(table) }))
    .filter((seat) => seat.summary)
    .sort((one, other) => other.playedAt - one.playedAt);
}
