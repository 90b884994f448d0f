// A rule set in plain words.

import { make, openDialog } from "./dom.js";
import { withCards } from "./words.js";

export function showRules({ title, description, sections }) {
  const parts = Object.entries(sections).flatMap(([heading, sentences]) => [
    make("h3", {}, heading),
    make("ul", {}, ...sentences.map((each) => make("li", {}, ...withCards(each)))),
  ]);
  openDialog(title, [make("p", { className: "note" }, description), ...parts]);
}
