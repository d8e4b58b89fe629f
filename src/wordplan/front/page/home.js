// The first screen: a screenshot of any game, whatever is in progress, and the games.

import { card, link } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { entries, everyGame } from "../../core/page/entries.js";
import { keepPicture } from "../../core/page/memory.js";
import { small, soft, wide } from "../../core/page/parts.js";
import { pictureButtons, takePicture } from "../../core/page/pictures.js";
import { attempt, closeSheets, leaveFor, openSheet } from "../../core/page/stage.js";
import { emblemOf, gameCards, gameLinks } from "./choosing.js";

/** @import { Unfinished } from "../../core/page/entries.js" */
/** @import { Screen, Sheet, View } from "../../core/page/stage.js" */

/** Takes a picture of any game, and asks which if it shows no board that we know. @param {File} file */
const takeFile = (file) =>
  takePicture(file, async () => {
    const picture = await keepPicture(file);
    closeSheets();
    openSheet({ name: "unread", picture });
  });

/** Makes the sheet that asks whose board we missed. @param {{ picture: string }} unread @returns {Sheet} */
function unreadSheet({ picture }) {
  /** @type {import("./choosing.js").Chooser} */
  const chosen = (address, folder = "") => {
    leaveFor(address);
    return entries[folder].pictures?.takeMisread?.(picture);
  };
  const advice = "Try one with the whole board in view. Or choose your game, and type its letters.";
  return {
    title: "We found no board in that picture",
    body: [h("p", {}, advice), gameCards(chosen)],
  };
}

/** Draws the link back to a game in progress. @param {Unfinished} unfinished */
function unfinishedLine({ game: key, about, address }) {
  const game = everyGame()[key];
  const face = [emblemOf(game), wide(h("b", {}, game.title), small(about))];
  return h("li", { "data-key": address }, h("a", { class: "row grow", href: address }, ...face));
}

/** @returns {View} */
function view() {
  const unfinished = Object.values(entries).flatMap((entry) => entry.unfinished?.() ?? []);
  const pane = [
    h(
      "section",
      "stack welcome",
      h("h1", {}, "Help with your word game"),
      pictureButtons(takeFile, "primary"),
      soft("We read its board. Or choose a game below, and type it."),
    ),
    unfinished.length > 0 &&
      card(
        "In progress",
        h("ul", { class: "lines", id: "unfinished" }, ...unfinished.map(unfinishedLine)),
      ),
    gameCards(),
    ...gameLinks(),
    link("My words, bears and backup", "#/mine"),
  ];
  return { pane };
}

/** Opens the screen. It waits for nothing, since the app's planner may still be loading. @param {AbortSignal} left @returns {Screen} */
export function homeScreen(left) {
  for (const { findUnfinished } of Object.values(entries)) attempt(() => findUnfinished?.(left));
  return { view, onFile: takeFile, sheets: { unread: unreadSheet } };
}
