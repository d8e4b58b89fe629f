// Building the page. Text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @type {WeakMap<EventTarget, Attributes>} */
const given = new WeakMap();

/** @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes | string} attributes @param {Child[]} children */
function built(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  given.set(element, all);
  for (const [name, value] of Object.entries(all)) {
    const absent = value === false ? !name.startsWith("aria-") : (value ?? null) === null;
    if (!absent && typeof value !== "function") setAttribute(element, name, String(value));
  }
  // A child that is left out holds its place, so that `patch` pairs up those after it.
  element.append(...children.map((child) => child || ""));
  return element;
}

/** The server's security policy allows a style only as a property. @param {HTMLElement | SVGElement} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {Attributes | string} attributes a string is the class @param {Child[]} children */
export const h = (tag, attributes = {}, ...children) =>
  built(document.createElement(tag), attributes, children);

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** The nearest handler, such as `onclick`, that was given for an event. @param {Event} event */
export function handlerOf(event) {
  const handlers = event.composedPath().map((node) => given.get(node)?.[`on${event.type}`]);
  return handlers.find((handler) => typeof handler === "function");
}

/**
 * Make a parent's children like the new ones. An element with the same tag and `data-key` is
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

/** @param {HTMLElement & { value?: string }} old @param {HTMLElement & { value?: string }} fresh */
function update(old, fresh) {
  const { value } = fresh;
  given.set(old, given.get(fresh) ?? {});
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "data-asleep") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  patch(old, [...fresh.childNodes]);
  if (old.value !== value) old.value = value;
}

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The server's messages are clauses. @param {string} text */
export const sentence = (text) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?…]$/.test(text) ? "" : ".");

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Short facts on one line. @param {unknown[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");
