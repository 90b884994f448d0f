// How many play, and who sits in each seat after the host's.

import { byId, make } from "./dom.js";

const FRIEND = "";

export class SeatChoices {
  #menu;

  constructor(menu) {
    this.#menu = menu;
    byId("seats").onchange = () => this.#showShareNote();
  }

  /** A bot's name for each seat, or null where a friend will sit. */
  get others() {
    return [...byId("seats").querySelectorAll("select")].map((select) => select.value || null);
  }

  /** Offer these numbers of players, and keep the present one if it is among them. */
  allow(counts) {
    const present = this.others.length + 1;
    const chosen = counts.includes(present) ? present : counts[0];
    const segments = counts.map((count) => {
      const radio = make("input", { type: "radio", name: "count", checked: count === chosen });
      radio.onchange = () => this.#resize(count);
      return make("label", {}, radio, count);
    });
    byId("counts").replaceChildren(...segments);
    this.#resize(chosen);
  }

  #resize(count) {
    const seats = byId("seats");
    while (seats.children.length >= count) seats.lastChild.remove();
    while (seats.children.length < count - 1) seats.append(this.#choice(seats.children.length + 2));
    this.#showShareNote();
  }

  #choice(number) {
    const select = make(
      "select",
      {},
      ...this.#menu.bots.map((bot) => make("option", { value: bot }, `Bot: ${bot}`)),
      make("option", { value: FRIEND }, "A friend"),
    );
    select.value = this.#menu.default_bot;
    return make("label", { className: "field" }, `Seat ${number}`, select);
  }

  #showShareNote() {
    byId("share-note").hidden = this.#menu.is_shared || !this.others.includes(null);
  }
}
