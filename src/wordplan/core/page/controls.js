// Buttons and fields. A button whose label changes counts as another button, so that a tap meant
// for the old one does not reach it.

import { loadFacts } from "./api.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */

/** These keep a phone's keyboard from changing what is typed. */
const PLAIN = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

/**
 * Makes a button, which shows its face if it has one, and otherwise its label.
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} more
 * @param {Child[]} face
 */
export function button(label, action, more = {}, ...face) {
  const attributes = { type: "button", "data-key": label, onclick: () => action(), ...more };
  return h("button", attributes, ...(face.length ? face : [label]));
}

/**
 * Makes a button with no border.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [name] is a fuller label, for a screen reader
 */
export const quiet = (label, action, name) =>
  button(label, action, { class: "quiet", "aria-label": name });

/** Makes the button that submits its form. @param {string} label */
export const submitButton = (label) => h("button", {}, label);

/**
 * Makes the button for the one thing to do next. It is dimmed while its action is false. With no
 * action at all, it only says what is awaited.
 * @param {string} label
 * @param {(() => unknown) | false} [action]
 */
export function primary(label, action) {
  const kind = action === undefined ? "primary awaited" : "primary";
  return button(label, action || (() => {}), { class: kind, disabled: !action });
}

/**
 * Makes a button that shows only the icon of that name.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} more
 */
export const iconButton = (name, label, action, more = {}) =>
  button(label, action, { class: "quiet", "aria-label": label, title: label, ...more }, icon(name));

/**
 * Makes Undo, which is disabled if there is nothing to take back.
 * @param {string | null | undefined} what
 * @param {() => unknown} action
 */
export function undoButton(what, action) {
  const more = { class: "quiet", disabled: !what, title: what && `Take back ${what}` };
  return button("Undo", action, more, icon("undo"), "Undo");
}

/**
 * Makes a link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {string} kind
 */
export const link = (label, href, kind = "") =>
  h("a", { class: `button ${kind}`, href, "data-key": label }, label);

/**
 * Makes a button that opens the browser's chooser of files.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} chosen
 * @param {Attributes} more
 */
export function fileButton(label, accept, chosen, more = {}) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const file = target.files?.[0];
    target.value = "";
    return file && chosen(file);
  };
  const onclick = (/** @type {{ target: Element }} */ { target }) =>
    target.closest(".picker")?.querySelector("input")?.click();
  const chooser = h("input", { type: "file", accept, hidden: true, onchange });
  return h(
    "span",
    "picker",
    button(label, () => {}, { ...more, onclick }),
    chooser,
  );
}

/** Puts a label above a control. @param {string} label @param {Node} control */
export const field = (label, control) => h("label", {}, h("span", {}, label), control);

/** Makes a handler that passes on a field's value. @param {(value: string) => unknown} changed */
const onValue = (changed) => (/** @type {{ target: HTMLInputElement }} */ event) =>
  changed(event.target.value);

/**
 * Makes a list to choose from. An option is a value, then its label if that differs.
 * @param {string[][]} options
 * @param {string} value
 * @param {(value: string) => unknown} changed
 * @param {Attributes} more
 */
export function select(options, value, changed, more = {}) {
  const list = options.map(([key, label]) =>
    h("option", { value: key, selected: key === value }, label ?? key),
  );
  return h("select", { oninput: onValue(changed), ...more }, ...list);
}

/**
 * Makes a box for one line of text.
 * @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more
 */
export const input = (value, changed, more = {}) =>
  h("input", { value, oninput: onValue(changed), ...PLAIN, ...more });

/** An input with these attributes takes a whole number, on a phone's number pad. */
export const WHOLE_NUMBER = { type: "number", inputmode: "numeric", min: 0, max: 999_999 };

/**
 * Makes a labelled list to choose from.
 * @param {string} label
 * @param {string[][]} options
 * @param {string} value
 * @param {(value: string) => unknown} changed
 */
export const choiceField = (label, options, value, changed) =>
  field(label, select(options, value, changed));

/**
 * Makes a labelled input that shows `holder[key]`, and writes what is typed back there.
 * @template {object} T
 * @param {string} label
 * @param {T} holder
 * @param {keyof T} key
 * @param {Attributes} more
 */
export const textField = (label, holder, key, more = {}) =>
  field(
    label,
    input(String(holder[key] ?? ""), (text) => Object.assign(holder, { [key]: text }), more),
  );

/** Makes a `textField` for a number. @type {typeof textField} */
export const numberField = (label, holder, key, more) =>
  textField(label, holder, key, { ...WHOLE_NUMBER, ...more });

/**
 * Makes a box for several lines of text.
 * @param {string} value @param {(value: string) => unknown} changed @param {Attributes} more
 */
export const textArea = (value, changed, more = {}) =>
  h("textarea", { oninput: onValue(changed), ...PLAIN, ...more }, value);

/**
 * Makes a form of the class `kind`.
 * @param {() => unknown} submit
 * @param {string} kind
 * @param {Child[]} children
 */
export function form(submit, kind, ...children) {
  const onsubmit = (/** @type {Event} */ event) => (event.preventDefault(), submit());
  return h("form", { class: kind, onsubmit }, ...children);
}

/** These are the options for a list of vocabularies. @type {string[][]} */
export const VOCABULARIES = Object.entries(await loadFacts("vocabularies"));

/** Makes a section with a heading. @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), ...children);
