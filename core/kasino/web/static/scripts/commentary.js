// Words about the game: the prompt, the log, call-outs, and what a screen reader hears.

import { byId, make } from "./dom.js";
import { spoken, withCards } from "./words.js";

const MOST_LOG_ENTRIES = 300;
const ANNOUNCEMENT_MS = 10_000;
const CALLOUT_MS = 2200;

export function say(text, mood = "") {
  const prompt = byId("prompt");
  if (prompt.dataset.text !== text) prompt.replaceChildren(...withCards(text));
  prompt.dataset.text = text;
  prompt.className = mood;
}

export const complain = (error) => say(error.message, "refused");

export function resetLog(moves) {
  byId("log").replaceChildren();
  for (const move of moves) addToLog(entriesOf(move));
}

export function logMove(move) {
  addToLog(entriesOf(move));
  announce([move.line, ...move.callouts]);
}

export function logNotes(notes) {
  addToLog(notes.map((note) => entry(note, "note")));
  announce(notes);
}

export function callOut(callouts) {
  for (const text of callouts) {
    const [cry, ...detail] = text.split(/(?<=!) /);
    showBriefly(
      byId("callouts"),
      make("p", {}, make("b", {}, cry), make("span", {}, detail.join(" "))),
      CALLOUT_MS,
    );
  }
}

function entriesOf({ line, callouts }) {
  return [entry(line, "move"), ...callouts.map((text) => entry(text, "callout"))];
}

const entry = (text, className) => make("li", { className }, ...withCards(text));

function addToLog(entries) {
  const log = byId("log");
  log.prepend(...entries);
  while (log.children.length > MOST_LOG_ENTRIES) log.lastChild.remove();
}

function announce(texts) {
  for (const text of texts) {
    showBriefly(byId("announcer"), make("p", {}, spoken(text)), ANNOUNCEMENT_MS);
  }
}

function showBriefly(parent, element, milliseconds) {
  parent.append(element);
  setTimeout(() => element.remove(), milliseconds);
}
