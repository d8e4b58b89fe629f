// The pieces of layout and text that every screen is made of. style.css has their classes.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Makes a function that wraps its arguments in one kind of element.
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} [kind] is its class
 */
const wrapper =
  (tag, kind) =>
  (/** @type {Child[]} */ ...children) =>
    h(tag, { class: kind }, ...children);

export const row = wrapper("div", "row");
export const stack = wrapper("div", "stack");
/** Sets fields or buttons in as many columns as fit. */
export const fields = wrapper("div", "fields");
export const narrowFields = wrapper("div", "fields narrow");
export const item = wrapper("li");
/** Makes a section with a border and no heading of its own. */
export const panel = wrapper("section", "card stack");
/** Makes the part of a row that takes the spare room. */
export const wide = wrapper("span", "grow");

export const heading = wrapper("h1", "grow");
export const subheading = wrapper("h3");
export const soft = wrapper("p", "soft");
export const small = wrapper("small");
/** Makes a paragraph in the colours of a warning. */
export const note = wrapper("p", "note");
export const points = wrapper("span", "points");
export const spinner = wrapper("span", "spinner");

/** Marks a word that few people know. @param {{ rare?: boolean }} word */
export const rareBadge = ({ rare }) => rare && h("span", "badge rare", "rare");

/** Makes a warning with buttons that answer it. @param {string} text @param {Child[]} buttons */
export const query = (text, ...buttons) =>
  h("div", { class: "note row", "data-key": text }, h("p", "grow", text), ...buttons);

/**
 * Makes a list under a sentence that says what it holds.
 * @param {string} about
 * @param {Node[]} items
 */
export const lines = (about, items) => [
  soft(items.length ? about : `None yet. ${about}`),
  items.length > 0 && h("ul", "lines", ...items),
];

/**
 * Makes a named grid of small keys, or nothing if there are none.
 * @param {string} name
 * @param {Node[]} keys
 * @param {string} kind is a further class
 */
export const palette = (name, keys, kind = "") =>
  keys.length > 0 &&
  h("div", { class: `palette ${kind}`, role: "group", "aria-label": name }, ...keys);
