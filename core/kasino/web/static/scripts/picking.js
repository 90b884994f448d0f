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
  /** The answer to the latest pick. It resolves to null if the server gave none. */
  #advice = Promise.resolve(null);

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
    if (isSame) this.#mark(everyPiece().filter(isPicked));
    else this.clear();
  }

  /** Take no picks while a move is acted out. */
  suspend() {
    this.#isOpen = false;
    this.#advice = Promise.resolve(null);
    this.#mark(everyPiece().filter(isPicked));
    this.#show(NO_ADVICE);
  }

  clear() {
    this.#mark([]);
    this.#advice = Promise.resolve(null);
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
    const asked = this.#server
      .request("consider", { stamp: this.#state.stamp, ...picks })
      .catch((error) => complain(error) ?? null);
    this.#advice = asked;
    const advice = await asked;
    if (!advice || asked !== this.#advice) return;
    this.#show(advice);
    say(remark ?? promptFor(picks, advice), "yours");
  }

  #show({ sum, takes, builds, buttons, suggestions }) {
    const mark = (piece, isIn) => showReach(piece, isIn(takes) ? "take" : isIn(builds) && "build");
    for (const card of looseCards())
      mark(card, (reach) => reach?.loose.includes(card.dataset.card));
    piles().forEach((pile, place) => {
      mark(pile, (reach) => reach?.piles.includes(place));
    });
    table.classList.toggle("guided", Boolean(takes));
    byId("sum").textContent = sum;
    byId("suggestions").replaceChildren(...suggestions.map((move) => this.#suggestion(move)));
    const shown = buttons.length ? buttons : idleButtons(this.#state);
    byId("moves").replaceChildren(...shown.map((each) => this.#moveButton(each)));
  }

  #suggestion(move) {
    const count = move.loose.length + move.piles.length;
    const what = move.text.slice(move.card.length + 1).replace(/^(take|build)s/, "$1");
    const text =
      count > MOST_CARDS_NAMED ? what.replace(/(take|with) .*/, `$1 ${count} cards`) : what;
    return button(make("span", {}, ...withCards(text)), () => this.propose(move), move.action);
  }

  #moveButton({ action, label, refusal }) {
    const element = button(label, () => this.#play(action, label), refusal ? "" : "primary");
    element.disabled = !this.#isOpen;
    element.dataset.action = action;
    element.ariaKeyShortcuts = SHORTCUTS[action];
    return element;
  }

  /** A quick player may press a button before the answer to their last pick is in. */
  async #play(action, label) {
    const { stamp } = this.#state;
    const buttons = (await this.#advice)?.buttons ?? [];
    const fitting = buttons.filter((each) => each.action === action);
    const chosen = fitting.length === 1 ? fitting[0] : fitting.find((each) => each.label === label);
    if (!this.#isOpen) return;
    if (!buttons.length) say("Pick a card from your hand first.", "refused");
    else if (chosen?.refusal) say(sentence(chosen.refusal), "refused");
    else if (chosen)
      await this.#server.request("play", { stamp, move: chosen.move }).catch(complain);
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
