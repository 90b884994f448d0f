// The form for house rules. The server lists its fields, and judges every change.

import { byId, download, make } from "./dom.js";

export class HouseRules {
  /** The text of each option that the player has changed, by its key. */
  options = {};
  #controls = new Map();
  #describe;

  /** `describe` asks the server about the chosen rules with the present `options`. */
  constructor(describe) {
    this.#describe = describe;
    byId("house-reset").onclick = () => {
      this.options = {};
      this.#check();
    };
    byId("house-download").onclick = async () => {
      const rules = await this.#check();
      if (rules) download("house-rules.yaml", rules.yaml);
    };
    byId("house-done").onclick = async () => {
      if (await this.#check()) byId("house-rules").close();
    };
  }

  open({ fields }) {
    this.#controls.clear();
    const sections = [...Map.groupBy(fields, (field) => field.section)].map(([name, members]) =>
      make("fieldset", {}, make("legend", {}, name), ...members.map((each) => this.#row(each))),
    );
    byId("house-fields").replaceChildren(...sections);
    byId("house-rules").showModal();
    this.#fill(fields);
    this.#check();
  }

  #row(field) {
    const control = controlFor(field);
    control.name = field.key;
    control.onchange = () => {
      this.options[field.key] = textOf(control);
      this.#check();
    };
    control.oninput = () => control.classList.add("changed");
    this.#controls.set(field.key, control);
    const about = make(
      "span",
      {},
      make("b", {}, field.label),
      make("small", {}, field.description),
    );
    return make("label", { className: "option" }, about, control);
  }

  async #check() {
    try {
      const rules = await this.#describe();
      byId("house-error").textContent = "";
      this.#fill(rules.fields);
      return rules;
    } catch (error) {
      byId("house-error").textContent = error.message;
      return null;
    }
  }

  /** One option can change another, as a target replaces the number of rounds. */
  #fill(fields) {
    for (const { key, value } of fields) {
      const control = this.#controls.get(key);
      const isBeingTyped = control === document.activeElement && control.matches(".changed");
      if (isBeingTyped) continue;
      const text = this.options[key] ?? value;
      if (control.type === "checkbox") control.checked = text === "true";
      else control.value = text;
      control.classList.toggle("changed", key in this.options);
    }
  }
}

function controlFor({ type, choices, minimum, maximum }) {
  if (choices.length) {
    const options = choices.map((value) => make("option", { value }, value.replaceAll("_", " ")));
    return make("select", {}, ...options);
  }
  if (type === "boolean") return make("input", { type: "checkbox" });
  if (type === "integer") {
    return make("input", { type: "number", min: minimum ?? "", max: maximum ?? "" });
  }
  return make("input", { type: "text", spellcheck: false, autocapitalize: "off" });
}

const textOf = (control) => (control.type === "checkbox" ? `${control.checked}` : control.value);
