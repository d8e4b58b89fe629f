// Making elements, and changing the page to match them. Text only ever becomes text nodes, so
// nothing that a player types can turn into markup.

/** @typedef {Node | string | false | null | undefined} Child */
/**
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>}
 *   Attributes
 */

/**
 * This holds the attributes that each element was made with, its handlers among them.
 * @type {WeakMap<EventTarget, Attributes>}
 */
const given = new WeakMap();

/**
 * Gives a new element its attributes and children.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | string} attributes
 * @param {Child[]} children
 */
function built(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  given.set(element, all);
  for (const [name, value] of Object.entries(all)) {
    // An ARIA attribute must say "false". Any other is left out if it is false, null or undefined.
    const absent = value === false ? !name.startsWith("aria-") : (value ?? null) === null;
    if (!absent && typeof value !== "function") setAttribute(element, name, String(value));
  }
  // A child that is left out holds its place, so that `patch` pairs up those after it.
  element.append(...children.map((child) => child || ""));
  return element;
}

/**
 * Sets an attribute. The security policy allows a style only if it is set as a property.
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * Makes an HTML element. A string in place of the attributes is its class.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  built(document.createElement(tag), attributes, children);

/**
 * Makes an SVG element.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Finds the nearest handler, such as `onclick`, that was given for an event.
 * @param {Event} event
 */
export function handlerOf(event) {
  const handlers = event.composedPath().map((node) => given.get(node)?.[`on${event.type}`]);
  return handlers.find((handler) => typeof handler === "function");
}

/**
 * Makes a parent's children like the new ones. An element with the same tag and `data-key` is
 * kept, and with it the focus, the scrolling and a tap that is under way.
 * @param {Node} parent @param {Child[]} children
 */
export function patch(parent, children) {
  const olds = [...parent.childNodes];
  for (const [number, child] of children.entries()) {
    const [old, fresh] = [olds[number], child instanceof Node ? child : new Text(child || "")];
    if (!old) parent.appendChild(fresh);
    else if (identity(old) !== identity(fresh)) old.replaceWith(fresh);
    else if (old instanceof Element) update(/** @type {any} */ (old), /** @type {any} */ (fresh));
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  }
  for (const old of olds.slice(children.length)) old.remove();
}

const identity = (/** @type {Node} */ node) => `${node.nodeName} ${given.get(node)?.["data-key"]}`;

/**
 * Makes an element of the page like a fresh one.
 * @param {HTMLElement & { value?: string }} old
 * @param {HTMLElement & { value?: string }} fresh
 */
function update(old, fresh) {
  const { value } = fresh;
  given.set(old, given.get(fresh) ?? {});
  for (const name of old.getAttributeNames()) {
    // steady.js sets data-asleep on a control that is ignoring taps, and takes it off itself.
    if (!fresh.hasAttribute(name) && name !== "data-asleep") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  patch(old, [...fresh.childNodes]);
  if (old.value !== value) old.value = value;
}

/** Finds one of the fixed parts of index.html. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Makes a sentence of a clause, such as one of the planner's messages. @param {string} text */
export const sentence = (text) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?…]$/.test(text) ? "" : ".");

/** Writes a number with commas. @param {number} count */
export const figure = (count) => count.toLocaleString("en");

/** Writes "1 word" or "2 words". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Joins short facts on one line, leaving out any that are empty or false.
 * @param {unknown[]} facts
 */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");
