// Building the page. Text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes a string is the class
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const given = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(given)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), (event) => attempt(() => value(event)));
    } else if (
      value !== null &&
      value !== undefined &&
      (value !== false || name.startsWith("aria-"))
    ) {
      element.setAttribute(name, String(value));
    }
  }
  element.append(...children.filter((child) => child instanceof Node || typeof child === "string"));
  return element;
}

/** @param {string} label @param {() => unknown} action @param {Attributes} more */
export function button(label, action, more = {}) {
  return h("button", { type: "button", "data-key": label, onclick: action, ...more }, label);
}

/** @param {string} label @param {Node} control */
export const field = (label, control) => h("label", {}, label, control);

/** @param {string[][]} options each a value, then its label @param {string} value @param {(value: string) => unknown} changed */
export function select(options, value, changed) {
  const list = options.map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label ?? key),
  );
  /** @type {HTMLSelectElement} */
  const element = h("select", { onchange: () => changed(element.value) }, ...list);
  return element;
}

/** @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more */
export function input(value, changed, more = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  /** @type {HTMLInputElement} */
  const element = h("input", { value, oninput: () => changed(element.value), ...plain, ...more });
  return element;
}

/** @param {() => unknown} submit @param {string} kind @param {Child[]} children */
export function form(submit, kind, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { class: kind, onsubmit }, ...children);
}

/** @param {string} label @param {string} accept @param {(file: File) => unknown} chosen @param {Attributes} more */
export function fileButton(label, accept, chosen, more = {}) {
  const onchange = () => {
    const file = picker.files?.[0];
    picker.value = "";
    return file && chosen(file);
  };
  const picker = h("input", { type: "file", accept, hidden: true, onchange });
  const both = new DocumentFragment();
  both.append(
    button(label, () => picker.click(), more),
    picker,
  );
  return both;
}

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Redraw, and leave the focus where it was. @param {HTMLElement} parent @param {Child[]} children */
export function fill(parent, ...children) {
  const inside = parent.contains(document.activeElement);
  const key = document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...h("div", {}, ...children).childNodes);
  if (inside) {
    const same = key ? parent.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`) : null;
    (same instanceof HTMLElement ? same : part("screen")).focus({ preventScroll: true });
  }
}

/** For a screen reader. @param {string} text */
export function announce(text) {
  part("spoken").textContent = text;
}

/** The server's messages are clauses. @param {string} text */
export const sentence = (text) =>
  text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} message none takes the last one away */
export function complain(message = "") {
  const place = document.querySelector("dialog[open] [role=alert]") ?? part("trouble");
  const close = button("OK", () => place.replaceChildren(), { class: "quiet" });
  place.replaceChildren(
    ...(message ? [h("div", "note row", h("p", "grow", sentence(message)), close)] : []),
  );
}

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (error instanceof Error && error.name !== "AbortError") complain(error.message);
  }
}

/** A panel over the screen. @param {string} title @param {(close: () => void) => Child[]} content */
export function sheet(title, content) {
  const close = () => dialog.close();
  const top = h("div", "row", h("h2", "grow", title), button("Close", close, { class: "quiet" }));
  const body = h("div", "stack", top, h("div", { role: "alert" }), ...content(close));
  const onclick = (/** @type {Event} */ event) => event.target === dialog && close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclick, onclose: () => dialog.remove() },
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} question @param {string} yes @param {() => unknown} action */
export function confirmFirst(question, yes, action) {
  sheet(question, (close) => [button(yes, () => (close(), action()), { class: "primary" })]);
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recalled(name, otherwise) {
  try {
    return { ...otherwise, ...JSON.parse(localStorage.getItem(name) ?? "{}") };
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {object} value */
export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // A browser that keeps nothing can still play.
  }
}
