// The start page's ways back to a game, and into a friend's.

import { byId, make } from "./dom.js";
import { seatAt, unfinishedGames } from "./storage.js";

const MOST_UNFINISHED_SHOWN = 6;

export function showUnfinished() {
  const games = unfinishedGames().slice(0, MOST_UNFINISHED_SHOWN);
  const rows = games.map(({ table, summary }) => row(table, summary, "Continue"));
  fill(byId("unfinished"), rows);
}

export function showWaiting(tables) {
  const rows = tables
    .filter(({ table }) => !seatAt(table))
    .map(({ table, title, host }) => row(table, { title, detail: `with ${host}` }, "Join"));
  fill(byId("waiting"), rows);
}

function row(table, { title, detail }, action) {
  const about = make("span", {}, make("b", {}, title), make("small", {}, detail));
  return make("li", {}, make("a", { href: `/table/${table}` }, about, make("em", {}, action)));
}

function fill(section, rows) {
  const list = make("ul", {}, ...rows);
  const shown = section.querySelector("ul");
  if (!list.isEqualNode(shown)) shown.replaceWith(list);
  section.hidden = rows.length === 0;
}
