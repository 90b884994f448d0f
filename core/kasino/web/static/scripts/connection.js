// The WebSocket to the server: requests with replies, updates, and reconnecting.

import { byId } from "./dom.js";
import { sentence } from "./words.js";

const RETRY_MS = 1000;
const MESSAGE_TOO_BIG = 1009;

export class Connection {
  #socket;
  #lastId = 0;
  #waiting = new Map();
  #handlers;

  /** `onOpen` runs again after each reconnection. */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#connect();
  }

  request(type, fields = {}) {
    if (this.#socket.readyState !== WebSocket.OPEN) {
      return Promise.reject(new Error("There is no connection to the server."));
    }
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, type, ...fields }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #connect() {
    this.#socket = new WebSocket(`ws://${location.host}/socket`);
    this.#socket.onopen = () => {
      byId("connection").hidden = true;
      this.#handlers.onOpen();
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#lose(event);
  }

  #receive(message) {
    if ("state" in message) {
      this.#handlers.onUpdate(message);
      return;
    }
    const asker = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if ("error" in message) asker.reject(new Error(sentence(message.error)));
    else asker.resolve(message.result);
  }

  #lose({ code, reason }) {
    const cause = code === MESSAGE_TOO_BIG ? "that was too much text for the server" : reason;
    const problem = sentence(cause || "the connection to the server is lost");
    for (const asker of this.#waiting.values()) asker.reject(new Error(problem));
    this.#waiting.clear();
    byId("connection").textContent = `${problem} Reconnecting…`;
    byId("connection").hidden = false;
    setTimeout(() => this.#connect(), RETRY_MS);
  }
}
