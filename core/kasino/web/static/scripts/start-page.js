// The start page: choose rules and players, and open a table.

import { Connection } from "./connection.js";
import { byId, make } from "./dom.js";
import { HouseRules } from "./house-rules.js";
import { showRules } from "./rules-dialog.js";
import { SeatChoices } from "./seat-choices.js";
import { keepSeat, prefer, preference } from "./storage.js";
import { showUnfinished, showWaiting } from "./table-lists.js";

const WAITING_REFRESH_MS = 3000;

const server = new Connection({ onOpen: showingErrors(start) });
const houseRules = new HouseRules(describe);
let seats;
let chosen;
/** The chosen rules as the server last accepted them. */
let described;

function showingErrors(action) {
  return async (...values) => {
    byId("start-error").textContent = "";
    try {
      await action(...values);
    } catch (error) {
      byId("start-error").textContent = error.message;
      byId("start-error").scrollIntoView({ block: "center" });
    }
  };
}

async function start() {
  if (seats) return;
  const menu = await server.request("menu");
  seats = new SeatChoices(menu);
  byId("installed").replaceChildren(...menu.installed.map(gameChoice));
  byId("own").replaceChildren(...["", ...menu.own].map((name) => new Option(name, name)));
  byId("own-label").hidden = menu.own.length === 0;
  setInterval(refreshWaiting, WAITING_REFRESH_MS);
  refreshWaiting();
  try {
    await choose(menu.installed[0].name);
  } finally {
    byId("new-table").hidden = false;
  }
}

function gameChoice({ name, title, description }) {
  const radio = make("input", { type: "radio", name: "game", value: name });
  radio.onchange = showingErrors(() => choose(name));
  return make("label", {}, radio, make("b", {}, title), make("small", {}, description));
}

async function choose(name) {
  chosen = name;
  described = null;
  houseRules.options = {};
  for (const radio of document.getElementsByName("game")) radio.checked = radio.value === name;
  byId("own").value = name;
  await describe();
}

async function describe() {
  described = await server.request("describe", { rules: chosen, options: houseRules.options });
  byId("chosen-title").textContent = described.title;
  byId("chosen-description").textContent = described.description;
  byId("play").textContent = `Play ${described.title}`;
  seats.allow(described.player_counts);
  return described;
}

async function refreshWaiting() {
  const { tables } = await server.request("waiting").catch(() => ({ tables: [] }));
  showWaiting(tables);
}

async function play(event) {
  event.preventDefault();
  byId("play").disabled = true;
  try {
    await describe();
    const { others } = seats;
    const name = byId("name").value.trim();
    const { table, token } = await server.request("create", {
      rules: chosen,
      options: houseRules.options,
      name: name || (others.includes(null) ? "Host" : "You"),
      others,
    });
    prefer("name", name);
    keepSeat(table, token);
    location.assign(`/table/${table}`);
  } finally {
    byId("play").disabled = false;
  }
}

byId("name").value = preference("name") ?? "";
byId("own").onchange = showingErrors(({ target }) => choose(target.value || chosen));
byId("read-rules").onclick = showingErrors(async () => showRules(await describe()));
byId("change-rules").onclick = showingErrors(async () =>
  houseRules.open(described ?? (await describe())),
);
byId("new-table").onsubmit = showingErrors(play);
addEventListener("pageshow", showUnfinished);
