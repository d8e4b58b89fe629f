// The Mine screen, which has all that outlasts a game: each game's own cards, the words that the
// player has struck out or accepted, and the backup.

import { Refusal, call, download } from "../../core/page/api.js";
import { button, card, fileButton, quiet } from "../../core/page/controls.js";
import { h, sentence } from "../../core/page/dom.js";
import { entries, everyGame } from "../../core/page/entries.js";
import { fields, heading, lines, note, small, soft, wide } from "../../core/page/parts.js";
import { complain, slowly, tell } from "../../core/page/stage.js";

/** @import { OwnWords, Restored } from "wordplan-api" */
/** @import { Card } from "../../core/page/entries.js" */

/** The app adds a card of its own here. @type {Card[]} */
export const moreCards = [];

/** @type {OwnWords} */
let words;
/** Each card that could not be loaded has its reason here. @type {Map<Card, string>} */
const faults = new Map();

const loadWords = async () => (words = await call("GET", "/words"));

/** Tells the games that what they remember may rest on other words. */
const wordsChanged = () => Object.values(entries).forEach((entry) => entry.wordsChanged?.());

/**
 * Makes a word rejected, accepted or ordinary, in one game or, with none, in all.
 * @param {string} word
 * @param {string} standing
 * @param {string} [game]
 */
async function mark(word, standing, game) {
  words = await call("PUT", `/words/${encodeURIComponent(word)}`, { standing, game });
  wordsChanged();
}

const struckByGame = () => Object.entries(words.rejected_by_game ?? {});

/**
 * Draws a word that is struck out in one game or, with none, in all.
 * @param {string} word
 * @param {string} [game]
 */
function struckLine(word, game) {
  const where = game ? everyGame()[game].title : "every game";
  /** Brings a struck word back, and offers to undo that. */
  const restore = async () => {
    // To restore a word everywhere also takes it off each game's own list, which Undo must refill.
    const refusers = struckByGame().flatMap(([game, struck]) =>
      struck.includes(word) ? game : [],
    );
    await mark(word, "ordinary", game);
    const undo = async () => {
      for (const one of game ? [game] : [undefined, ...refusers]) await mark(word, "rejected", one);
    };
    tell(`${word} is back in ${where}`, ["Undo", undo]);
  };
  const label = game ? `Restore ${word} in ${where}` : `Restore ${word}`;
  const text = wide(h("b", {}, word), small(`In ${where}`));
  return h("li", { "data-key": label }, text, quiet("Restore", restore, label));
}

/**
 * Lists the struck words. One that is struck out everywhere has one line, whichever games also
 * refused it.
 */
const struckLines = () => [
  ...words.rejected.map((word) => struckLine(word)),
  ...struckByGame().flatMap(([game, struck]) =>
    struck.filter((word) => !words.rejected.includes(word)).map((word) => struckLine(word, game)),
  ),
];

/** Draws an accepted word, with a button to remove it. @param {string} word */
function acceptedLine(word) {
  const remove = async () => {
    await mark(word, "ordinary");
    tell(`${word} is removed`, ["Undo", () => mark(word, "accepted")]);
  };
  return h(
    "li",
    { "data-key": word },
    h("b", "grow", word),
    quiet("Remove", remove, `Remove ${word}`),
  );
}

/** Downloads a backup, and names anything in it that is damaged. */
async function backUp() {
  // Swedish writes the local date as 2025-01-31.
  const name = `wordplan-backup-${new Date().toLocaleDateString("sv")}.json`;
  const { damaged } = JSON.parse(await (await download("/backup", name)).text());
  if (damaged.length) complain(`The backup is made, with all that is intact. ${damaged.join(" ")}`);
}

/** Adds what a backup holds, and says what came of it. @param {File} file */
async function restoreBackup(file) {
  /** @type {Restored} */
  const { news, left_out } = await slowly("Restoring…", () => call("POST", "/backup", file));
  wordsChanged();
  await loadCards();
  (left_out.length ? complain : tell)(news);
}

/** @type {Card[]} */
const OWN_CARDS = [
  {
    title: "Struck-out words",
    load: loadWords,
    view: () =>
      lines("A word that a game refused is not suggested again in that game.", struckLines()),
  },
  {
    title: "Accepted words",
    load: loadWords,
    view: () =>
      lines("A word that your game took is added to ours.", words.accepted.map(acceptedLine)),
  },
  {
    title: "Backup",
    view: () => [
      soft(
        "One file has your games, bears, words and lessons. Restoring adds them to what is here, on a phone or a computer.",
      ),
      fields(
        button("Back up", backUp),
        fileButton("Restore a backup", ".json,application/json", restoreBackup),
      ),
    ],
  },
];

const cards = () => [
  ...Object.values(entries).flatMap((entry) => entry.cards ?? []),
  ...OWN_CARDS,
  ...moreCards,
];

/** Loads every card. A damaged file, which is refused with status 400, spoils only its own card. */
async function loadCards() {
  const loading = cards().map(async (one) => {
    try {
      await one.load?.();
      faults.delete(one);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 400) throw error;
      faults.set(one, error.message);
    }
  });
  await Promise.all(loading);
}

/** Draws a card, or the reason why it could not be loaded. @param {Card} one */
function cardView(one) {
  const fault = faults.get(one);
  return card(one.title, ...(fault ? [note(sentence(fault))] : one.view()));
}

export const MINE = "Words, bears and backup";

/** Opens the screen of all that the player keeps, with a card for each kind of thing. */
export async function mineScreen() {
  await loadCards();
  return {
    view: () => ({ top: [heading(MINE)], pane: cards().map(cardView) }),
    sheets: Object.assign({}, ...cards().map((one) => one.sheets)),
  };
}
