// The header: a menu of the games, then the tabs of the present game, then Mine. It fits a narrow
// phone however many games there are, and no tab is more than two taps away.

import { h, part, patch } from "../../core/page/dom.js";
import { entries } from "../../core/page/entries.js";
import { icon } from "../../core/page/icons.js";
import { mine } from "./mine.js";

/** @import { Entry } from "../../core/page/entries.js" */

/** This is the game that was open last. Its tabs stay while Mine is open. @type {Entry} */
let present;

/** Closes the menu of games, and says whether it was open. */
export function closeMenu() {
  const menu = part("tabs").querySelector("details[open]");
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
  return Boolean(menu);
}

/**
 * Draws the header, with its menu closed.
 * @param {string} screen is the name of the open screen
 * @param {string} [game] is the folder of the game that it belongs to, if any
 */
export function drawHeader(screen, game) {
  present = game ? entries[game] : (present ?? Object.values(entries)[0]);
  const tab = (/** @type {string[]} */ [name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === screen ? "page" : null }, label);
  /** Makes a game's tabs. A game with only one needs none, since its title leads there. */
  const tabsOf = (/** @type {Entry} */ { tabs }) =>
    Object.keys(tabs).length > 1 ? Object.entries(tabs).map(tab) : [];
  /** Makes a game's line of the menu, with the tabs that the header does not show. */
  const line = (/** @type {Entry} */ entry) => {
    const href = `#/${Object.keys(entry.tabs)[0]}`;
    const title = h("a", { href, class: "grow", "aria-current": entry === present }, entry.title);
    return h("div", "row", title, ...(entry === present ? [] : tabsOf(entry)));
  };
  const menu = h(
    "details",
    {},
    h("summary", { title: "Choose a game" }, h("span", {}, present.title, icon("down"))),
    h("div", { class: "card", onclick: closeMenu }, ...Object.values(entries).map(line)),
  );
  patch(part("tabs"), [menu, ...tabsOf(present), ...Object.entries(mine.tabs).map(tab)]);
}
