// A round's score breakdown.

import { button, make, openDialog } from "./dom.js";
import { withCards } from "./words.js";

/** A match's outcome, with its last sentence, the totals, set apart. */
export function verdict(outcome) {
  const [winner, totals] = outcome.split(/ (?=Totals: )/);
  return [make("b", {}, winner), " ", make("span", {}, totals)];
}

/** Show a round that has just ended. Resolves when the player has seen it. */
export function showRoundEnd(result, outcome) {
  const headline = outcome && make("p", { className: "verdict" }, ...verdict(outcome));
  const content = [headline, ...breakdown(result)];
  const closeLabel = outcome ? "Close" : "Next round";
  const dialog = openDialog(`Round ${result.round} is over`, content, { closeLabel });
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/** Leaf through the finished rounds, from the last. `fetchRound` asks the server for one. */
export async function browseScores(last, fetchRound, onError) {
  let shown = last;
  const page = make("div");
  const earlier = button("Earlier", () => turnTo(shown - 1).catch(onError));
  const later = button("Later", () => turnTo(shown + 1).catch(onError));

  async function turnTo(round) {
    page.replaceChildren(...breakdown(await fetchRound(round)));
    shown = round;
    earlier.disabled = round === 1;
    later.disabled = round === last;
  }

  await turnTo(last);
  openDialog("Scores", [page], { actions: [earlier, later] });
}

function breakdown({ round, sides, lines, points, scores, leftovers }) {
  const heads = [`Round ${round}`, ...sides].map((name) => make("th", { scope: "col" }, name));
  const table = make(
    "table",
    { className: "scores" },
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...lines.map((line) => row(line.label, line.points, line.counts))),
    make("tfoot", {}, row("Round", points), row("Match", scores)),
  );
  return [table, make("p", { className: "note" }, ...withCards(leftovers))];
}

function row(label, points, counts) {
  const cells = points.map((each, side) =>
    make(
      "td",
      { className: each ? "" : "nothing" },
      counts && make("small", {}, `(${counts[side]}) `),
      each,
    ),
  );
  return make("tr", {}, make("th", { scope: "row" }, ...withCards(label)), ...cells);
}
