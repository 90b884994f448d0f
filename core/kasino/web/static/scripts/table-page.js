// The table page: take a seat, and show the server's updates one after another.

import { clearTable, showBoard } from "./board.js";
import { preloadFaces } from "./cards.js";
import { callOut, complain, logNotes, resetLog, say } from "./commentary.js";
import { Company } from "./company.js";
import { Connection } from "./connection.js";
import { byId, download } from "./dom.js";
import { keepOneTabStop, listenToKeys, rescueFocus } from "./keyboard.js";
import { landing, pace, setPace } from "./motion.js";
import { Picking } from "./picking.js";
import { playBack } from "./playback.js";
import { showPlayers } from "./players.js";
import { showRules } from "./rules-dialog.js";
import { browseScores, showRoundEnd, verdict } from "./scores.js";
import { keepSeat, prefer, preference, seatAt } from "./storage.js";

const EXCLAMATION = /^\w+! /;

const tableId = location.pathname.split("/").at(-1);
const server = new Connection({ onOpen: sit, onUpdate: enqueue });
const picking = new Picking(server);
const company = new Company(server);
/** Updates not yet shown. The server never waits for an animation, so it may be ahead. */
const updates = [];
let token = seatAt(tableId)?.token;
let state;

async function sit() {
  if (!token) {
    byId("join").showModal();
    return;
  }
  await server.request("sit", { table: tableId, token }).catch(complain);
}

async function join(event) {
  event.preventDefault();
  const name = byId("name").value;
  event.submitter.disabled = true;
  try {
    ({ token } = await server.request("join", { table: tableId, name }));
    keepSeat(tableId, token);
    prefer("name", name);
    byId("join").close();
    await sit();
  } catch (error) {
    byId("join-error").textContent = error.message;
  }
  event.submitter.disabled = false;
}

async function enqueue(update) {
  if (updates.push(update) > 1) return;
  byId("game").ariaBusy = true;
  while (updates.length) {
    await present(updates[0]);
    updates.shift();
  }
  picking.resume(state);
  showWaiting();
  byId("game").ariaBusy = false;
}

async function present({ state: next, report, log }) {
  if (log) resetLog(log);
  if (!report) {
    if (next.stamp !== state?.stamp) picking.suspend();
    show(next);
    return;
  }
  picking.suspend();
  byId("hint").disabled = byId("undo").disabled = true;
  const place = await playBack(report, report.seat === next.seat);
  picking.clear();
  if (report.result) {
    await showRoundEnd(report.result, next.outcome);
    clearTable();
  }
  show(next, place);
  logNotes(report.notes);
  callOut(report.notes.filter((note) => EXCLAMATION.test(note)));
  await landing();
  rescueFocus();
}

function show(next, pileOrigin) {
  state = next;
  const { title, progress, outcome } = state;
  byId("title").textContent = title;
  byId("progress").textContent = progress + (state.lowest_wins ? " · lowest wins" : "");
  byId("read-scores").disabled = state.rounds_played === 0;
  byId("aids").hidden = !state.is_solo || outcome !== null;
  byId("game").classList.toggle("over", outcome !== null);
  byId("ending").hidden = outcome === null;
  byId("outcome").replaceChildren(...verdict(outcome ?? ""));
  byId("rematch").textContent = state.has_rematch ? "Join the rematch" : "Rematch";
  showPlayers(state);
  company.show(state);
  showBoard(state, pileOrigin);
  keepOneTabStop();
  const detail = `${state.seats.map(({ name }) => name).join(", ")} · ${progress}`;
  keepSeat(tableId, token, outcome ? null : { title, detail });
}

function showWaiting() {
  const isMyTurn = state.turn === state.seat;
  document.title = isMyTurn ? `Your turn · ${state.title}` : state.title;
  byId("hint").disabled = !isMyTurn;
  byId("undo").disabled = !state.can_undo;
  if (!isMyTurn && !state.outcome) say(`Waiting for ${state.seats[state.turn].name}…`);
}

function onClick(id, action) {
  byId(id).onclick = () => action().catch(complain);
}

onClick("hint", async () => {
  const { stamp } = state;
  say("Thinking…");
  const { move, reason } = await server.request("hint", { stamp });
  if (stamp === state.stamp) picking.propose(move, `Try ${move.text}: ${reason}.`);
});
onClick("undo", () => server.request("undo", { stamp: state.stamp }));
onClick("read-rules", async () => showRules(await server.request("explain")));
onClick("read-scores", () =>
  browseScores(state.rounds_played, (round) => server.request("scores", { round }), complain),
);
onClick("download", async () => {
  const { name, text } = await server.request("download");
  download(name, text);
});
onClick("rematch", async () => {
  const { table } = await server.request("rematch");
  keepSeat(table, token);
  location.assign(`/table/${table}`);
});
byId("menu").onclick = ({ target }) => {
  target.ariaExpanded = target.ariaExpanded === "false";
};
byId("pace").value = pace();
byId("pace").onchange = ({ target }) => setPace(target.value);
byId("name").value = preference("name") ?? "";
byId("join").onsubmit = join;
listenToKeys(() => picking.clear());
addEventListener("load", preloadFaces);
