// How a picture gets in, and finds the game that it shows.

import { Refusal } from "./api.js";
import { button, fileButton } from "./controls.js";
import { h } from "./dom.js";
import { addressParts, entries } from "./entries.js";
import { keepPicture } from "./memory.js";
import { ask } from "./stage.js";

/** Gives the picture that was last copied. */
async function copiedPicture() {
  const items = await navigator.clipboard.read().catch(() => {
    throw new Refusal("the browser would not let us paste. Choose the picture instead", 400);
  });
  for (const item of items) {
    const type = item.types.find((type) => type.startsWith("image/"));
    if (type) return new File([await item.getType(type)], "pasted", { type });
  }
  throw new Refusal("there is no picture to paste. Copy a screenshot first", 400);
}

/**
 * Makes Paste, which is an iPhone's only way to paste a picture. Over plain HTTP there is none.
 * @param {(file: File) => unknown} chosen
 */
export const pasteButton = (chosen) =>
  "clipboard" in navigator &&
  "read" in navigator.clipboard &&
  button("Paste", async () => chosen(await copiedPicture()));

/**
 * Makes a row of the two buttons that give a picture.
 * @param {(file: File) => unknown} chosen
 * @param {string} kind is the class of the first
 */
export const pictureButtons = (chosen, kind = "", label = "Choose a screenshot") =>
  h(
    "div",
    "picture-buttons",
    fileButton(label, "image/*", chosen, { class: kind }),
    pasteButton(chosen),
  );

/**
 * Reads a picture, hands its board to the game that it shows, and goes to that game's screen.
 * @param {Blob} file
 * @param {() => unknown} unread is called if the picture shows no board
 * @param {string} [wanted] is the folder of the only game to look for
 */
export async function takePicture(file, unread, wanted) {
  const [from, path] = [location.hash, wanted ? `/pictures?game=${wanted}` : "/pictures"];
  /** @type {Record<string, object | null>} */
  const boards = await ask("Reading the picture…", "POST", path, file).catch((error) => {
    if (error instanceof Refusal && error.noBoard) return {};
    throw error;
  });
  const game = Object.keys(boards).find((game) => boards[game]);
  const taker = game && entries[game].pictures;
  if (!taker) return unread();
  await taker.take(boards[game], await keepPicture(file));
  const stayed = location.hash === from;
  if (stayed && addressParts(from).name !== taker.screen) location.hash = `#/${taker.screen}`;
}
