// What the browser keeps of the grid games: the round, the way back from it, and the preferences.

import { newId } from "../../core/page/api.js";
import { kept, recalled, remember } from "../../core/page/memory.js";

/** @import { BoggleGrid, BoggleSwipe } from "wordplan-api" */
/** @typedef {ReturnType<typeof blankRound>} Round */
/** @typedef {{ name: string, words: string }} Player */
/** @typedef {{ others: string[], about: string[] }} Doubt the tiles that a cell may hold instead, and which of its parts are in doubt */
/**
 * @typedef {object} Undoing
 * @property {string} what
 * @property {Partial<Round>} was the fields that changed; all of them, if a new round began
 * @property {string[]} [standing] a refused word, what it was before, and the game that refused it
 * @property {{ at: number, removed?: Player }} [seat] where a player came or went. Lists are typed
 *   with no step for Undo, so to put back all the players as they were would lose words.
 */

/** Each game's name, and what its players want first. @type {Record<string, { name: string, tab: string }>} */
export const GAMES = {
  standard: { name: "Boggle", tab: "Words" },
  big: { name: "Big Boggle", tab: "Words" },
  "super-big": { name: "Super Big Boggle", tab: "Words" },
  "word-hunt": { name: "Word Hunt", tab: "Swipe" },
  squaredle: { name: "Squaredle", tab: "Hints" },
  wordament: { name: "Wordament", tab: "Swipe" },
  "word-blitz": { name: "Word Blitz", tab: "Swipe" },
  ruzzle: { name: "Ruzzle", tab: "Swipe" },
};
/** Of what is kept. A record that names no shape has the first. */
const SHAPE = 2;

/** What outlasts a round. `games` has the vocabulary and the seconds chosen for each game. */
export const usual = recalled("boggle", {
  shape: 1,
  rules: "standard",
  dice: "new",
  order: "Score",
  pace: "2",
  names: ["", ""],
  games: /** @type {Record<string, { vocabulary?: string, seconds?: string }>} */ ({}),
});

/** @param {Partial<typeof usual>} change */
export const prefer = (change) => remember("boggle", Object.assign(usual, change));

/** @param {string} rules @param {(typeof usual.games)[string]} change */
export const preferFor = (rules, change) =>
  prefer({ games: { ...usual.games, [rules]: { ...usual.games[rules], ...change } } });

/** The fields of a round that come with a game. No vocabulary means its own words. @param {string} rules */
export const playing = (rules) => ({
  rules,
  vocabulary: usual.games[rules]?.vocabulary ?? "",
  seconds: usual.games[rules]?.seconds ?? "",
});

/** `struck` has the words that were left out when the plan was made. */
export const noPlan = () => ({
  question: "",
  swipes: /** @type {BoggleSwipe[]} */ ([]),
  struck: /** @type {string[]} */ ([]),
});

export const blankRound = (text = "", rules = usual.rules) => ({
  id: newId(),
  text,
  /** In place of the text, once a cell has been changed or a picture read. */
  grid: /** @type {BoggleGrid | null} */ (null),
  /** By place. */
  doubts: /** @type {Record<number, Doubt>} */ ({}),
  doubtfulEdges: /** @type {string[]} */ ([]),
  /** The kept picture that the board was read from, and what the reader said of it. */
  picture: "",
  pictureNotes: /** @type {string[]} */ ([]),
  /** A picture does not say whose rules it is played by. */
  asksGame: false,
  q: /** @type {string | null} */ (null),
  ...playing(rules),
  pace: usual.pace,
  tab: GAMES[rules].tab,
  /** A word stays here if a correction takes it off the board, since another may bring it back. */
  done: /** @type {string[]} */ ([]),
  /** The word whose path is drawn. */
  chosen: "",
  /** The cell that the listed words start from. */
  from: /** @type {number | null} */ (null),
  search: "",
  /** It keeps its order while words are done, and so is kept with the question that it answers. */
  plan: noPlan(),
  level: 1,
  /** By length, how many words the game itself asks for. */
  counts: /** @type {Record<number, string>} */ ({}),
  players: usual.names.map((name) => ({ name, words: "" })),
  /** By word, whether the table allows it. */
  rulings: /** @type {Record<string, boolean>} */ ({}),
  cancel: true,
  scored: false,
});

export const state = kept("boggle", {
  shape: 1,
  typing: true,
  text: "",
  rules: usual.rules,
  round: blankRound(),
  earlier: /** @type {Undoing[]} */ ([]),
  /** The rounds that have made way for another, the latest first. */
  rounds: /** @type {Round[]} */ ([]),
});

/** @param {Player} player @param {number} at */
export const nameOf = (player, at) => player.name.trim() || `Player ${at + 1}`;

/** The first shape spelled out a game's default vocabulary. @param {string | undefined} vocabulary @param {string} rules */
const chosenVocabulary = (vocabulary, rules) =>
  vocabulary === "all" || (vocabulary === "common" && rules === "squaredle") ? "" : vocabulary;

/** Some or all of a round's fields, from the first shape. @param {any} fields @param {string} rules @returns {any} */
function reshaped(fields, rules) {
  const round = "picture" in fields ? { ...blankRound(), ...fields } : { ...fields };
  if (round.vocabulary) round.vocabulary = chosenVocabulary(round.vocabulary, round.rules ?? rules);
  for (const [place, others] of Object.entries(round.doubts ?? {}))
    round.doubts[place] = { others, about: ["letter"] };
  if (round.plan?.question) {
    const asked = JSON.parse(round.plan.question);
    asked.vocabulary = chosenVocabulary(asked.vocabulary, asked.rules) || null;
    round.plan = { ...round.plan, question: JSON.stringify(asked), struck: [] };
  }
  return round;
}

/** In the first shape, a step that added or removed a player held all the players. @param {Undoing} step @returns {Undoing} */
function reshapedStep({ was, what, standing }) {
  const { players } = was;
  if (!players || "text" in was) return { was: reshaped(was, state.round.rules), what, standing };
  const at = players.findIndex((one, at) => what === `removing ${nameOf(one, at)}`);
  return { was: {}, what, seat: at < 0 ? { at: players.length } : { at, removed: players[at] } };
}

if (usual.shape < SHAPE) {
  for (const [rules, chosen] of Object.entries(usual.games))
    chosen.vocabulary = chosenVocabulary(chosen.vocabulary, rules);
  usual.shape = SHAPE;
}
if (state.shape < SHAPE) {
  state.round = reshaped(state.round, state.rules);
  state.earlier = state.earlier.map(reshapedStep);
  state.rounds = state.earlier.flatMap(({ was }) => (was.id ? [/** @type {Round} */ (was)] : []));
  state.rounds.reverse();
  state.shape = SHAPE;
}
