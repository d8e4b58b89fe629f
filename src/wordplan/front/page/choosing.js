// The games as cards, on the first screen and in the sheets that ask for one.

import { h } from "../../core/page/dom.js";
import { entries } from "../../core/page/entries.js";
import { drawing } from "../../core/page/icons.js";
import { small } from "../../core/page/parts.js";

/** @import { Entry, Game } from "../../core/page/entries.js" */
/** @typedef {(address: string, folder?: string, key?: string) => unknown} Chooser */

/**
 * Makes a link. If there is a chooser, a tap goes to that in place of the browser.
 * @param {import("../../core/page/dom.js").Attributes & { href: string }} attributes
 * @param {(() => unknown) | undefined} tapped
 * @param {import("../../core/page/dom.js").Child[]} children
 */
function choice(attributes, tapped, ...children) {
  const onclick = tapped && ((/** @type {Event} */ event) => (event.preventDefault(), tapped()));
  return h("a", { ...attributes, onclick }, ...children);
}

/** Draws a game's emblem. @param {Game} game */
export const emblemOf = (game) => h("span", "emblem", drawing(game.emblem));

/**
 * Draws a card for each game.
 * @param {Chooser} [chosen]
 * @param {Game} [inForce]
 */
export function gameCards(chosen, inForce) {
  // A family of games comes last, so that it pushes no other out of sight.
  const size = (/** @type {Entry} */ { games }) => Object.keys(games).length;
  const folders = Object.entries(entries).sort(([, one], [, other]) => size(one) - size(other));
  const cards = folders.flatMap(([folder, { games }]) =>
    Object.entries(games).map(([key, game]) => {
      const marks = { class: "card game", href: game.address, "aria-current": game === inForce };
      const tapped = chosen && (() => chosen(game.address, folder, key));
      const face = [h("b", {}, game.title), emblemOf(game), small(game.about)];
      return game.about && h("li", {}, choice(marks, tapped, ...face));
    }),
  );
  return h("ul", { class: "games", "aria-label": "Games" }, ...cards);
}

/** Makes the links that the games list under their cards. @param {Chooser} [chosen] */
export const gameLinks = (chosen) =>
  Object.values(entries).flatMap(({ links = {} }) =>
    Object.entries(links).map(([label, href]) =>
      choice({ class: "button", href }, chosen && (() => chosen(href)), label),
    ),
  );
