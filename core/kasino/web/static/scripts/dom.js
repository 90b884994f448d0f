// Making and finding elements. Text always goes in as text, never as HTML.

export const byId = (id) => document.getElementById(id);

/** An element with these properties. Children that are false or null are left out. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

export function button(label, onclick, className = "") {
  return make("button", { type: "button", className, onclick }, label);
}

/** A modal dialog that leaves the page when it closes. `actions` go before its last button. */
export function openDialog(title, content, { actions = [], closeLabel = "Close" } = {}) {
  const close = button(closeLabel, () => dialog.close(), "primary");
  close.autofocus = true;
  const dialog = make(
    "dialog",
    { ariaLabel: title },
    make("header", {}, make("h2", {}, title)),
    make("div", { className: "scroller" }, ...content),
    make("footer", {}, ...actions, close),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
