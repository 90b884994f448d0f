// Choosing a move. The page knows no rules: it sends what is picked, and shows the answer.

import { cardsNamed, hand, isPicked, looseCards, piecesIn, piles, table } from "./board.js";
import { showReach } from "./cards.js";
import { complain, say } from "./commentary.js";
import { button, byId, make } from "./dom.js";
import { sentence, withCards } from "./words.js";

const SHORTCUTS = { capture: "t", build: "b", trail: "l" };
const MOST_CARDS_NAMED = 4;
const NO_ADVICE = { sum: "", buttons: [], suggestions: [] };

export class Picking {
  #server;
  #state;
  #isOpen = false;
  /** The answer to the latest pick. */
  #advice = Promise.resolve(NO_ADVICE);

  constructor(server) {
    this.#server = server;
    for (const area of [hand, table]) {
      area.addEventListener("click", ({ target }) => this.#toggle(target.closest("button")));
    }
  }

  /** Let the player pick, if it is their turn. Picks last for as long as the position does. */
  resume(state) {
    const isSame = this.#isOpen && state.stamp === this.#state.stamp;
    this.#state = state;
    this.#isOpen = state.turn === state.seat;
    const picked = isSame ? everyPiece().filter(isPicked) : [];
    if (picked.length) {
      // A pile whose owner changed name is a new element, and an answer may have been lost.
      this.#mark(picked);
      this.#consider();
    } else {
      this.clear();
    }
  }

  /** Take no picks while a move is acted out. */
  suspend() {
    this.#isOpen = false;
    this.#advice = Promise.resolve(NO_ADVICE);
    this.#mark(everyPiece().filter(isPicked));
    this.#show(NO_ADVICE);
  }

  clear() {
    this.#mark([]);
    this.#advice = Promise.resolve(NO_ADVICE);
    this.#show(NO_ADVICE);
    if (this.#isOpen) say("Your turn. Pick a card from your hand.", "yours");
  }

  /** Pick the cards of a move, without making it. */
  async propose(move, remark) {
    if (!this.#isOpen) return;
    this.#mark([...cardsNamed([...hand.children], [move.card]), ...piecesIn(move)]);
    await this.#consider(remark);
    byId("moves").querySelector(`.primary[data-action="${move.action}"]`)?.focus();
  }

  #toggle(piece) {
    if (!piece || !this.#isOpen) return;
    const isRival = (other) => hand.contains(piece) && hand.contains(other);
    const others = everyPiece().filter(
      (each) => isPicked(each) && each !== piece && !isRival(each),
    );
    this.#mark(isPicked(piece) ? others : [...others, piece]);
    this.#consider();
  }

  #mark(picked) {
    for (const piece of everyPiece()) {
      piece.ariaPressed = picked.includes(piece);
      piece.ariaDisabled = !this.#isOpen;
    }
  }

  async #consider(remark) {
    const namesOf = (cards) => cards.filter(isPicked).map((card) => card.dataset.card);
    const picks = {
      card: namesOf([...hand.children])[0] ?? null,
      loose: namesOf(looseCards()),
      piles: piles().flatMap((pile, place) => (isPicked(pile) ? [place] : [])),
    };
    const asked = this.#server.request("consider", { stamp: this.#state.stamp, ...picks });
    this.#advice = asked;
    try {
      const advice = await asked;
      if (asked !== this.#advice) return;
      this.#show(remark ? { ...advice, suggestions: [] } : advice);
      say(remark ?? promptFor(picks, advice), "yours");
    } catch (error) {
      if (asked === this.#advice) complain(error);
    }
  }

  #show({ sum, takes, builds, buttons, suggestions }) {
    const reachOf = (kind, item) => {
      if (takes?.[kind].includes(item)) return "take";
      return builds?.[kind].includes(item) ? "build" : "";
    };
    for (const card of looseCards()) showReach(card, reachOf("loose", card.dataset.card));
    for (const [place, pile] of piles().entries()) showReach(pile, reachOf("piles", place));
    table.classList.toggle("guided", Boolean(takes));
    byId("sum").textContent = sum;
    byId("suggestions").replaceChildren(...suggestions.map((move) => this.#suggestion(move)));
    this.#showButtons(buttons.length ? buttons : idleButtons(this.#state));
  }

  #suggestion(move) {
    const verb = move.action === "build" ? `Build ${move.value} with` : "Take";
    const onTable = piles();
    const names = [...move.piles.map((place) => onTable[place].dataset.name), ...move.loose];
    const what = names.length > MOST_CARDS_NAMED ? `${names.length} at once` : names.join(" ");
    const label = make("span", {}, ...withCards(`${verb} ${what}`));
    return button(label, () => this.propose(move), move.action);
  }

  /** The elements are reused, since an answer may arrive in the middle of a press. */
  #showButtons(buttons) {
    const row = byId("moves");
    while (row.children.length > buttons.length) row.children[1].remove();
    while (row.children.length < buttons.length)
      row.insertBefore(button(), row.children[1] ?? null);
    for (const [index, { action, label, refusal }] of buttons.entries()) {
      Object.assign(row.children[index], {
        textContent: label,
        className: refusal ? "" : "primary",
        disabled: !this.#isOpen,
        ariaKeyShortcuts: SHORTCUTS[action],
        onclick: () => this.#play(action, label).catch(complain),
      }).dataset.action = action;
    }
  }

  /** A quick player may press a button before the answer to their last pick is in. */
  async #play(action, label) {
    const { stamp } = this.#state;
    const { buttons } = await this.#advice;
    const fitting = buttons.filter((each) => each.action === action);
    const chosen = fitting.length === 1 ? fitting[0] : fitting.find((each) => each.label === label);
    if (!this.#isOpen) return;
    if (!buttons.length) say("Pick a card from your hand first.", "refused");
    else if (chosen?.refusal) say(sentence(chosen.refusal), "refused");
    else if (chosen) await this.#server.request("play", { stamp, move: chosen.move });
  }
}

const everyPiece = () => [...table.children, ...hand.children];

function idleButtons(state) {
  const buttons = [
    { action: "capture", label: "Take" },
    state?.has_builds && { action: "build", label: "Build" },
    { action: "trail", label: "Trail" },
  ];
  return buttons.filter(Boolean).map((each) => ({ ...each, refusal: "no card is picked" }));
}

function promptFor({ card, loose, piles }, { takes, builds, buttons }) {
  if (!card) return "Pick a card from your hand.";
  const legal = buttons.filter(({ refusal }) => !refusal);
  const ready = legal.filter(({ action }) => action !== "trail");
  if (ready.length) return `Press ${ready.map(({ label }) => label).join(" or ")}.`;
  const reaches = (reach) => reach.loose.length + reach.piles.length > 0;
  if (reaches(takes) || reaches(builds)) {
    const verb = reaches(takes) ? "take" : "build with";
    return `Pick ${loose.length + piles.length ? "more or other cards" : "cards"} to ${verb}.`;
  }
  if (legal.length) return `${card} takes nothing. Trail it, or pick another.`;
  return sentence(buttons.find(({ action }) => action === "trail").refusal);
}
