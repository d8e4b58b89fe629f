// Buttons and fields. A button whose label changes is another button.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */

const PLAIN = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

/** @param {string} label @param {() => unknown} action @param {Attributes} more @param {Child[]} face in place of the label */
export function button(label, action, more = {}, ...face) {
  const attributes = { type: "button", "data-key": label, onclick: () => action(), ...more };
  return h("button", attributes, ...(face.length ? face : [label]));
}

/** The one thing to do next. With no action, it says what is awaited. @param {string} label @param {(() => unknown) | false} [action] */
export const primary = (label, action) =>
  button(label, action || (() => {}), { class: "primary", disabled: !action });

/** @param {string} name @param {string} label @param {() => unknown} action @param {Attributes} more */
export const iconButton = (name, label, action, more = {}) =>
  button(label, action, { class: "quiet", "aria-label": label, title: label, ...more }, icon(name));

/** @param {string | null | undefined} what it would take back @param {() => unknown} action */
export function undoButton(what, action) {
  const more = { class: "quiet", disabled: !what, title: what && `Take back ${what}` };
  return button("Undo", action, more, icon("undo"), "Undo");
}

/** @param {string} label @param {string} href @param {string} kind */
export const link = (label, href, kind = "") =>
  h("a", { class: `button ${kind}`, href, "data-key": label }, label);

/** @param {string} label @param {string} accept @param {(file: File) => unknown} chosen @param {Attributes} more */
export function fileButton(label, accept, chosen, more = {}) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const file = target.files?.[0];
    target.value = "";
    return file && chosen(file);
  };
  const onclick = (/** @type {{ target: Element }} */ { target }) =>
    target.closest(".picker")?.querySelector("input")?.click();
  return h(
    "span",
    "picker",
    button(label, () => {}, { ...more, onclick }),
    h("input", { type: "file", accept, hidden: true, onchange }),
  );
}

/** @param {string} label @param {Node} control */
export const field = (label, control) => h("label", {}, h("span", {}, label), control);

/** @param {(value: string) => unknown} changed */
const onValue = (changed) => (/** @type {{ target: HTMLInputElement }} */ event) =>
  changed(event.target.value);

/** @param {string[][]} options each a value, then its label @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more */
export function select(options, value, changed, more = {}) {
  const list = options.map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label ?? key),
  );
  return h("select", { oninput: onValue(changed), ...more }, ...list);
}

/** @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more */
export const input = (value, changed, more = {}) =>
  h("input", { value, oninput: onValue(changed), ...PLAIN, ...more });

/** @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more */
export const numberInput = (value, changed, more = {}) =>
  input(value, changed, {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: 999_999,
    ...more,
  });

/** @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more */
export const textArea = (value, changed, more = {}) =>
  h("textarea", { oninput: onValue(changed), ...PLAIN, ...more }, value);

/** @param {() => unknown} submit @param {string} kind @param {Child[]} children */
export function form(submit, kind, ...children) {
  const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), submit());
  return h("form", { class: kind, onsubmit }, ...children);
}

/** Makes a list under a sentence that says what it holds. @param {string} about @param {Node[]} items */
export const lines = (about, items) => [
  h("p", "soft", items.length ? about : `None yet. ${about}`),
  items.length > 0 && h("ul", "lines", ...items),
];

/** The sizes of word list that every game offers. */
export const VOCABULARIES = [
  ["all", "Every word"],
  ["broad", "Broad"],
  ["common", "Common"],
  ["everyday", "Everyday"],
];

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), ...children);
