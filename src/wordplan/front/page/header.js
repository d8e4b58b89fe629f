// The header, which always shows the game in force, and the two sheets that it opens.

import { button } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { entries, gameInForce } from "../../core/page/entries.js";
import { icon } from "../../core/page/icons.js";
import { closeSheet, leaveFor, openSheet } from "../../core/page/stage.js";
import { gameCards, gameLinks } from "./choosing.js";

/** @import { Sheet } from "../../core/page/stage.js" */

/**
 * Draws the header.
 * @param {string} screen is the name of the open screen
 * @param {string} [folder] has the game that it belongs to, if any
 */
export function headerView(screen, folder) {
  /** @param {string} name @param {import("../../core/page/dom.js").Child[]} face */
  const tab = (name, ...face) =>
    h("a", { href: `#/${name}`, "aria-current": name === screen ? "page" : null }, ...face);
  const game = folder ? gameInForce(folder) : undefined;
  const title = game?.title ?? "Choose a game";
  const opener = (/** @type {string} */ name) => () => openSheet({ name });
  const more = { id: "game", "data-key": "game", "aria-haspopup": "dialog" };
  const help = [icon("help"), h("span", "roomy", "How to play")];
  return [
    tab("", icon("home"), h("span", "unseen", "Home")),
    screen
      ? button(title, opener("games"), more, h("span", {}, title), icon("down"))
      : h("b", "brand", "wordplan"),
    game &&
      button(
        "How to play",
        opener("rules"),
        { class: "quiet", "aria-label": "How to play" },
        ...help,
      ),
    tab("mine", "Mine"),
  ];
}

/** Makes the sheet that changes the game. @param {string} [open] is the folder of the open screen @returns {Sheet} */
function gamesSheet(open) {
  /** @type {import("./choosing.js").Chooser} */
  const chosen = (address, folder, key) => {
    const switchTo = folder && folder === open && entries[folder].switchTo;
    return switchTo && key ? (closeSheet(), switchTo(key)) : leaveFor(address);
  };
  const inForce = open ? gameInForce(open) : undefined;
  return { title: "Choose a game", body: [gameCards(chosen, inForce), ...gameLinks(chosen)] };
}

/** Makes the sheet that teaches the game in force. @param {string} folder @returns {Sheet} */
function rulesSheet(folder) {
  const game = gameInForce(folder);
  if (!game) return gamesSheet(folder); // a picture of an unknown game came while this was open
  const { title, howToPlay } = game;
  const steps = howToPlay().map(({ picture, text }) => h("li", "card", picture, h("p", {}, text)));
  // A list that scrolls, and has no control, must take the focus for a keyboard's sake.
  return {
    title: `How to play ${title}`,
    body: [h("ol", { class: "stack lessons", tabindex: 0 }, ...steps)],
  };
}

/** Gives the header's sheets, for a screen of that folder. @param {string} [folder] */
export const headerSheets = (folder) => ({
  games: () => gamesSheet(folder),
  ...(folder && { rules: () => rulesSheet(folder) }),
});
