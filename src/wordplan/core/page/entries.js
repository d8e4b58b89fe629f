// What a game's page/entry.js gives the frame, and how a picture finds the game that it shows.
//
// The *frame* is front/page/main.js, which opens the games' screens. *Mine* is the screen of what
// the player keeps.

import { Refusal } from "./api.js";
import { keepPicture } from "./memory.js";
import { ask } from "./stage.js";

/** @import { Child } from "./dom.js" */
/** @import { Screen } from "./stage.js" */
/**
 * @typedef {object} Entry This is all that the frame knows of a game.
 * @property {string} title
 * @property {Record<string, [string, Opener]>} screens Each screen's title and opener are
 *   under the name that follows "#/" in its address.
 * @property {Record<string, string>} tabs A screen that has a tab in the header has its label here.
 *   The menu of games leads to the first.
 * @property {Record<string, string>} [variants] If it covers several games, these name them.
 * @property {URL[]} styles
 * @property {Card[]} [cards] These are the game's cards on the Mine screen.
 * @property {PictureTaker} [pictures]
 * @property {() => unknown} [resume] It finishes, when the page opens, what the last visit left
 *   undone.
 *
 * @typedef {(left: AbortSignal, rest: string) => Screen | Promise<Screen>} Opener It makes a screen,
 *   given a signal that fires when the player leaves it, and the next part of the address.
 *
 * @typedef {object} Card This is one section of the Mine screen.
 * @property {string} title
 * @property {() => Promise<unknown>} [load] It fetches what the card shows. If that is refused, the
 *   card shows the reason.
 * @property {() => Child[]} view
 * @property {Screen["sheets"]} [sheets]
 *
 * @typedef {object} PictureTaker
 * @property {string} screen This screen shows a board that was read from a picture.
 * @property {string[]} [games] The first screen says that pictures of these games work too.
 * @property {(board: any, picture: string) => unknown} take It is given the game's part of the
 *   answer of POST /pictures, and the name of the kept picture.
 * @property {(picture: string) => unknown} [takeMisread] It is given a kept picture that was read
 *   as another game's, when the player says that it is this game's.
 */

/**
 * The frame fills this in from its list, under the games' folders.
 * @type {Record<string, Entry>}
 */
export const entries = {};

/** Splits an address into the name of its screen, and the part after that. @param {string} hash */
export function addressParts(hash) {
  const [, name = "", rest = ""] = hash.split("/");
  return { name, rest };
}

/** Names the games whose pictures the first screen passes on, as "A, B and C". */
export const picturedGames = () =>
  new Intl.ListFormat("en-GB").format(
    Object.values(entries).flatMap(({ pictures }) => pictures?.games ?? []),
  );

/**
 * Reads a picture, hands its board to the game that it shows, and goes to that game's screen.
 * @param {File} file @param {() => unknown} unread is called if the picture shows no board
 */
export async function takePicture(file, unread) {
  const from = location.hash;
  /** @type {Record<string, object | null>} */
  const boards = await ask("Reading the picture…", "POST", "/pictures", file).catch((error) => {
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
