// One move, acted out, so that a player sees what was taken before it goes.

import { layDown, piecesIn } from "./board.js";
import { callOut, logMove, say } from "./commentary.js";
import { flyTo, landing, pause } from "./motion.js";
import { plateOf } from "./players.js";

const BEFORE_MOVE_MS = 350;
const LOOK_MS = { trail: 350, capture: 900, build: 900 };
const LOOK_PER_CARD_MS = 90;
const CALLOUT_MS = 900;

/** Returns where the played card lay, which is where a new pile comes from. */
export async function playBack(report, isMine) {
  const { move, seat } = report;
  if (!isMine) await pause(BEFORE_MOVE_MS);
  const used = piecesIn(move);
  const card = layDown(move.card, isMine ? null : plateOf(seat));
  const shown = [card, ...used];
  card.classList.toggle("taker", used.length > 0);
  for (const piece of shown) piece.classList.add("in-move");
  say(report.line);
  logMove(report);
  await landing();
  if (!isMine) await pause(LOOK_MS[move.action] + used.length * LOOK_PER_CARD_MS);

  const place = card.getBoundingClientRect();
  if (move.action === "trail") {
    card.classList.remove("in-move");
  } else {
    flyTo(used, place);
    await landing();
    if (move.action === "capture") {
      flyTo(shown, plateOf(seat), { vanish: true });
      await landing();
    }
    for (const piece of shown) piece.remove();
  }
  callOut(report.callouts);
  if (report.callouts.length) await pause(CALLOUT_MS);
  return place;
}
