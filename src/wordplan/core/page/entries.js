// What a game's page/entry.js gives the frame.
//
// The *frame* is front/page/main.js, which opens the games' screens. The *first screen* takes a
// screenshot, and lists the games. *Mine* is the screen of what the player keeps.

/** @import { Child } from "./dom.js" */
/** @import { Screen } from "./stage.js" */
/**
 * @typedef {object} Entry This is all that the frame knows of a folder's games.
 * @property {Record<string, Game>} games Most folders have one game, under the folder's name.
 * @property {() => string} [inForce] If there are several, this gives the key of the one in force.
 *   It gives "" while the player is being asked which.
 * @property {(key: string) => unknown} [switchTo] It puts another of them in force, when that is
 *   chosen while one of the folder's screens is open.
 * @property {Record<string, [string, Opener]>} screens Each screen's title and opener are
 *   under the name that follows "#/" in its address.
 * @property {URL[]} styles
 * @property {() => Unfinished[]} [unfinished] It lists what the player is in the middle of, at once.
 * @property {(left: AbortSignal) => Promise<unknown>} [findUnfinished] It brings that up to date.
 * @property {Record<string, string>} [links] These addresses are listed, by label, under the games.
 * @property {Card[]} [cards] These are the folder's cards on the Mine screen.
 * @property {() => unknown} [wordsChanged] It is called when Mine has changed the player's words.
 * @property {PictureTaker} [pictures]
 * @property {() => unknown} [resume] It finishes, when the page opens, what the last visit left
 *   undone.
 *
 * @typedef {object} Game
 * @property {string} title
 * @property {string} address This is where a player of the game begins.
 * @property {string} about It says in a few words how we help. With none, the game has no card.
 * @property {string} emblem This is the SVG path of a line drawing, on a square of 24.
 * @property {() => Lesson[]} howToPlay
 *
 * @typedef {{ picture?: Child, text: string }} Lesson This is one step of "How to play".
 *
 * @typedef {object} Unfinished This is a game or a board that the player can go back to.
 * @property {string} game This is its key in `games`.
 * @property {string} about It tells this one from the others, and gives nothing away.
 * @property {string} address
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
 * @property {(board: any, picture: string) => unknown} take It is given the folder's part of the
 *   answer of POST /pictures, and the name of the kept picture.
 * @property {(picture: string) => unknown} [takeMisread] It is given a kept picture that was read
 *   as another game's, or as none, when the player says that it is this game's.
 */

/**
 * The frame fills this in from its list, under the games' folders.
 * @type {Record<string, Entry>}
 */
export const entries = {};

/** Gives the games of every folder, under their keys. @returns {Record<string, Game>} */
export const everyGame = () => Object.assign({}, ...Object.values(entries).map((x) => x.games));

/** Gives the game that a folder's screens are playing. @param {string} folder */
export const gameInForce = (folder) => entries[folder].games[entries[folder].inForce?.() ?? folder];

/** Splits an address into the name of its screen, and the part after that. @param {string} hash */
export function addressParts(hash) {
  const [, name = "", rest = ""] = hash.split("/");
  return { name, rest };
}
