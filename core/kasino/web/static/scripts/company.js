// Seats that wait for someone: inviting a friend, or letting a bot play.

import { complain } from "./commentary.js";
import { button, byId, make, openDialog } from "./dom.js";
import { plural, sentence } from "./words.js";

export class Company {
  #server;
  #invitation = null;
  #hasOfferedInvitation = false;

  constructor(server) {
    this.#server = server;
  }

  show(state) {
    const seats = state.outcome ? [] : state.seats.map((each, seat) => ({ ...each, seat }));
    const open = seats.filter(({ status }) => status === "open");
    const handOver = ({ seat }) =>
      state.is_host &&
      button("Let a bot play", () => this.#server.request("hand_over", { seat }).catch(complain));

    const notices = seats
      .filter(({ status }) => status === "away")
      .map((absent) => notice(`${absent.name} is away.`, handOver(absent)));
    if (open.length) {
      const invite = button("Invite", () => this.#invite());
      notices.push(notice(`${plural(open.length, "open seat")}.`, invite, handOver(open.at(-1))));
    }
    if (state.trouble) notices.push(notice(`${sentence(state.trouble)} Trying again…`));
    byId("notices").replaceChildren(...notices);

    if (!open.length) this.#invitation?.close();
    else if (state.is_host && !this.#hasOfferedInvitation) this.#invite();
  }

  async #invite() {
    this.#hasOfferedInvitation = true;
    try {
      this.#invitation = openInvitation(await this.#server.request("invite"));
    } catch (error) {
      complain(error);
    }
  }
}

const notice = (text, ...buttons) => make("p", {}, make("span", {}, text), ...buttons);

function openInvitation({ link, qr_code: code }) {
  const field = make("input", { value: link, readOnly: true, ariaLabel: "Link to this table" });
  field.onfocus = () => field.select();
  const advice = code
    ? "Friends on this network scan the code, or open the link."
    : "This link works in another browser on this computer. For other devices, start the " +
      "server with kasino web --share.";
  const picture = code && make("img", { src: code, alt: "QR code of the link" });
  const content = make("div", { className: "invitation" }, picture, make("p", {}, advice), field);
  return openDialog("Invite friends", [content]);
}
