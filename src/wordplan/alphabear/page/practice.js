// Games that we deal: starting one, sharing its deal as a link, and playing a turn again.
//
// A *deal* is a level with the seed from which its hidden letters follow.

import { Refusal, newId } from "../../core/page/api.js";
import { button, card, choiceField, link } from "../../core/page/controls.js";
import { figure, h, sentence } from "../../core/page/dom.js";
import { recalled, remember } from "../../core/page/memory.js";
import { fields, small, soft, subheading } from "../../core/page/parts.js";
import { ask, complain, tell } from "../../core/page/stage.js";
import { FACTS } from "./facts.js";

/** @import { Advice, GameView, PracticeView } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

const SEEDS = 1_000_000; // plenty of deals, yet short in a link
/** These parts of a link are numbers. */
const NUMBERS = ["seed", "target", "seconds", "new_timer"];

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
async function deal(game) {
  location.hash = await newGame("practice", { ...game, seed: Math.floor(Math.random() * SEEDS) });
}

/**
 * Goes to a practice game that starts before one word of another game.
 * @param {string} game
 * @param {number} turn counts from 1
 */
export async function replay(game, turn) {
  location.hash = await newGame("replay", { game, turn });
}

/**
 * Draws the card that deals a game.
 * @param {() => Promise<object>} team gives the player's bears and vocabulary
 */
export function practiceCard(team) {
  const about = FACTS.practice.find(({ name }) => name === usual.level)?.about;
  const choose = (/** @type {string} */ level) =>
    remember("practice", Object.assign(usual, { level }));
  const options = FACTS.practice.map(({ name }) => [name, name[0].toUpperCase() + name.slice(1)]);
  const start = button("Deal a game", async () => deal({ level: usual.level, ...(await team()) }));
  return card(
    "Practise",
    soft("We deal a game, with the bears and the vocabulary below. You find the words."),
    fields(choiceField("How hard", options, usual.level, choose), start),
    soft(about && sentence(about)),
  );
}

/** Writes a link that gives the same deal. @param {PracticeView} practice */
function addressOf({ level, seed, settings: { bears = [], game, target, seconds, new_timer } }) {
  const given = Object.entries({ level, seed, game, target, seconds, new_timer });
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
  const { level, seed, game, target, seconds, new_timer } = Object.fromEntries(given);
  if (!level || !Number.isInteger(seed)) {
    throw new Refusal("this link to a deal is not whole. Ask for it again", 400);
  }
  const { vocabulary } = recalled("settings", { vocabulary: "all" });
  const bears = query.getAll("bear");
  const body = { level, seed, game, target, seconds, new_timer, bears, vocabulary };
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

/** Makes the buttons for a deal that can be had again. A replay has none. @param {GameView} game */
export function dealButtons({ practice, settings, over }) {
  if (!practice?.level) return [];
  const { bears, game, target, seconds, new_timer } = practice.settings;
  const { vocabulary } = settings;
  const another = { level: practice.level, bears, game, target, seconds, new_timer, vocabulary };
  return [
    over && button("Deal another", () => deal(another)),
    button("Share this deal", () => share(practice)),
    over && link("My progress", "#/progress"),
  ];
}

/**
 * Shows the player's score beside the planner's on the same deal.
 * @param {GameView} game
 * @param {Advice} advice
 */
export function besideThePlanner({ total, words }, { planner_total, planner_words = [] }) {
  if (typeof planner_total !== "number") return null;
  /** @param {string} who @param {number} points @param {string[]} played */
  const side = (who, points, played) =>
    h("div", {}, subheading(who), h("p", "word", figure(points)), small(played.join(", ")));
  const sides = [side("You", total, words), side("The planner", planner_total, planner_words)];
  return h("section", { class: "card sides", id: "beside" }, ...sides);
}
