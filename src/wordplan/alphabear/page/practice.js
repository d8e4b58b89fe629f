// Games that we deal: starting one, sharing its deal as a link, and playing a turn again.
//
// A *deal* is a level with the seed from which its hidden letters follow.

import { Refusal, newId } from "../../core/page/api.js";
import { button, card, choiceField, quiet } from "../../core/page/controls.js";
import { counted, dotted, figure, h } from "../../core/page/dom.js";
import { recalled, remember } from "../../core/page/memory.js";
import { fields, item, rareBadge, small, soft, subheading, wide } from "../../core/page/parts.js";
import { ask, complain, openSheet, tell } from "../../core/page/stage.js";
import { FACTS } from "./facts.js";
import { chosenVocabulary, vocabularyOf } from "./level.js";
import { strikeButton, striker } from "./striking.js";

/** @import { Advice, GameView, PracticeView } from "wordplan-api" */
/** @import { Screen, Sheet } from "../../core/page/stage.js" */
/** @import { Level } from "./level.js" */
/** @import { Table } from "./table.js" */

const SEEDS = 1_000_000; // plenty of deals, yet short in a link
/** These parts of a link are numbers. */
const NUMBERS = ["seed", "target", "seconds", "new_timer", "area_bonus"];

/** The browser remembers how hard the last practice game was. */
const usual = recalled("practice", { level: FACTS.practice[0].name });

/**
 * Starts a game that we deal, and gives its address.
 * @param {string} route is "practice" or "replay"
 * @param {object} body
 */
async function newGame(route, body) {
  const id = newId();
  await ask("Dealing…", "PUT", `/games/${id}/${route}`, body);
  return `#/game/${id}`;
}

/** Deals a game with a random seed, and goes to it. @param {object} game */
export async function deal(game) {
  const seed = Math.floor(Math.random() * SEEDS);
  location.hash = await newGame("practice", { level: usual.level, ...game, seed });
}

/**
 * Goes to a practice game that starts before one word of another game.
 * @param {string} game
 * @param {number} turn counts from 1
 */
export async function replay(game, turn) {
  location.hash = await newGame("replay", { game, turn });
}

/** Sums up the settings that a practice game will have. @param {Level} level */
function summed({ game, vocabulary, target, seconds, new_timer, area_bonus, bears }) {
  const words = vocabularyOf(vocabulary, true);
  return dotted(
    FACTS.editions[game],
    words === "all" ? "every word" : `${words} words`,
    target && `target ${target}`,
    seconds && `${seconds} seconds`,
    new_timer && `new tiles at ${new_timer}`,
    area_bonus && `rectangle ${area_bonus} a cell`,
    bears.length > 0 && counted(bears.length, "bear"),
  );
}

/**
 * Draws the card that deals a game.
 * @param {Level} settings are the player's, which the game will have
 * @param {() => unknown} start
 */
export function practiceCard(settings, start) {
  const about = FACTS.practice.find(({ name }) => name === usual.level)?.about;
  const choose = (/** @type {string} */ level) =>
    remember("practice", Object.assign(usual, { level }));
  const options = FACTS.practice.map(({ name }) => [name, name[0].toUpperCase() + name.slice(1)]);
  return card(
    "Or play a practice game here",
    fields(choiceField("How hard", options, usual.level, choose), button("Deal a game", start)),
    small(`${about}. ${summed(settings)}`),
  );
}

/** Writes a link that gives the same deal. @param {PracticeView} practice */
function addressOf({ level, seed, settings }) {
  const { bears = [], game, target, seconds, new_timer, area_bonus } = settings;
  const given = Object.entries({ level, seed, game, target, seconds, new_timer, area_bonus });
  const query = new URLSearchParams([
    ...given.flatMap(([name, value]) => ((value ?? null) === null ? [] : [[name, `${value}`]])),
    ...bears.map((bear) => ["bear", bear]),
  ]);
  return new URL(`#/practice/${query}`, location.href).href;
}

/**
 * Deals the game of a shared link, and goes to it.
 * @param {AbortSignal} left fires when the player leaves the screen
 * @param {string} rest is the end of the link, which `addressOf` wrote
 * @returns {Promise<Screen>}
 */
export async function sharedDealScreen(left, rest) {
  const query = new URLSearchParams(decodeURIComponent(rest));
  const given = [...query].map(([name, text]) => [name, NUMBERS.includes(name) ? +text : text]);
  const { level, seed, game, target, seconds, new_timer, area_bonus } = Object.fromEntries(given);
  if (!level || !Number.isInteger(seed)) {
    throw new Refusal("this link to a deal is not whole. Ask for it again", 400);
  }
  const vocabulary = vocabularyOf(chosenVocabulary(), true);
  const bears = query.getAll("bear");
  const body = { level, seed, game, target, seconds, new_timer, area_bonus, bears, vocabulary };
  const address = await newGame("practice", body);
  if (!left.aborted) location.replace(address);
  return { view: () => ({ pane: [] }) };
}

/**
 * Hands over a deal's link, in the best way that the browser has.
 * @param {PracticeView} practice
 */
async function share(practice) {
  const url = addressOf(practice);
  try {
    if (navigator.share) return await navigator.share({ title: "A deal to play", url });
    await navigator.clipboard.writeText(url);
    tell("The link is copied. Whoever opens it gets the same deal");
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
    complain(`copy this link by hand: ${url} (it gives the same deal)`);
  }
}

/** Makes the button that shares a deal. A replay cannot be dealt again. @param {GameView} game */
export const shareButton = ({ practice }) =>
  practice?.level && button("Share this deal", () => share(practice));

/**
 * Makes the button that follows a practice game with one like it.
 * @param {GameView} game
 * @param {() => unknown} dealUsual deals a game under the player's settings, to follow a replay
 */
export function anotherButton({ practice, settings: { vocabulary } }, dealUsual) {
  const alike = () => deal({ ...practice?.settings, level: practice?.level, vocabulary });
  return button("Deal another", practice?.level ? alike : dealUsual);
}

/**
 * Shows the player's score beside the planner's on the same deal, whose words wait to be asked for.
 * @param {GameView} game
 * @param {Advice} advice
 */
export function besideThePlanner({ total, words, rare_words = [] }, { planner_total }) {
  if (typeof planner_total !== "number") return null;
  /** @param {string} who @param {number} points @param {Node} more */
  const side = (who, points, more) =>
    h("div", {}, subheading(who), h("p", "word", figure(points)), more);
  const own = words.flatMap((word) => [
    `${word} `,
    rareBadge({ rare: rare_words.includes(word) }),
    " ",
  ]);
  const show = quiet("Show its words", () => openSheet({ name: "planner" }));
  const sides = [side("You", total, small(...own)), side("The planner", planner_total, show)];
  return h("section", { class: "card sides", id: "beside" }, ...sides);
}

/** Makes the sheets of a practice game. @param {Table} table @returns {Record<string, () => Sheet>} */
export const practiceSheets = (table) => ({
  giveUp: () => ({
    title: "Give up this game?",
    body: [h("p", {}, "It ends here, and does not count in your progress. Undo takes that back.")],
    action: ["Give up", () => table.send({ do: "end" })],
  }),
  planner() {
    const { planner_words: words = [], rare_words: rare = [] } = table.advice ?? {};
    const lines = words.map((word, at) => {
      const face = wide(h("b", {}, word), " ", rareBadge({ rare: rare.includes(word) }));
      return item(soft(`${at + 1}`), face, strikeButton(word, striker(table)));
    });
    return { title: "The planner's words on this deal", body: [h("ol", "card lines", ...lines)] };
  },
});
