// What the browser keeps of the grid games: the round, the way back from it, and the preferences.
//
// A *round* is one board with all that the player has done on it; `blankRound` lists its fields.

import { loadFacts, newId } from "../../core/page/api.js";
import { kept, recalled, remember } from "../../core/page/memory.js";

/** @import { BoggleGrid, BoggleSwipe, BoggleView } from "wordplan-api" */
/** @typedef {ReturnType<typeof blankRound>} Round */
/** @typedef {{ name: string, words: string }} Player */
/**
 * @typedef {{ left: number, ends?: number }} Timer A running one `ends` at that time of the phone's
 *   clock, so that it outlasts the tab. Any other has so many milliseconds `left`.
 */
/**
 * @typedef {{ others: string[], about: string[] }} Doubt The tiles that a cell may hold instead,
 *   and which of its parts are in doubt.
 */
/**
 * @typedef {object} Undoing One step that Undo can take back.
 * @property {string} what This names the step, for the Undo button.
 * @property {Partial<Round>} was These are the fields that changed, or all of them if a new round
 *   began.
 * @property {string[]} [standing] For a word that was struck out, these are the word, its standing
 *   in the player's lists before that, and the game that refused it.
 * @property {{ at: number, removed?: Player }} [seat] This says where a player came or went. Lists
 *   are typed with no step for Undo, so to put back all the players as they were would lose words.
 */

/** Python states the games' names and limits. @type {import("wordplan-api").BoggleFacts} */
export const FACTS = await loadFacts("boggle");

/** Names the tab that a game's players want first. @param {string} rules */
export const firstTab = (rules) => FACTS.first_tabs[rules] ?? "Words";

/** Says whether a game comes in a box of dice. @param {string} rules */
export const isBoxed = (rules) => Object.values(FACTS.dice_games).some((game) => game === rules);

/** Says whether a game is a puzzle, whose players want hints and not answers. @param {string} rules */
export const isPuzzle = (rules) => firstTab(rules) === "Hints";

/** This numbers the layout of what is kept, its *shape*. A record with no number has the first. */
const SHAPE = 2;

/**
 * These preferences outlast a round. `games` has the vocabulary chosen for each game, and the
 * seconds that its `timer` runs for.
 */
export const usual = recalled("boggle", {
  shape: 1,
  rules: "standard",
  dice: "new",
  order: "Score",
  /** The player takes so many seconds to swipe a word. */
  pace: "2",
  names: ["", ""],
  games: /** @type {Record<string, { vocabulary?: string, timer?: number }>} */ ({}),
});

/** Changes some preferences. @param {Partial<typeof usual>} change */
export const prefer = (change) => remember("boggle", Object.assign(usual, change));

/**
 * Changes the preferences for one game.
 * @param {string} rules
 * @param {(typeof usual.games)[string]} change
 */
export const preferFor = (rules, change) =>
  prefer({ games: { ...usual.games, [rules]: { ...usual.games[rules], ...change } } });

/** Gives an empty plan. Its `struck` has the words that were left out when the plan was made. */
export const noPlan = () => ({
  question: "",
  swipes: /** @type {BoggleSwipe[]} */ ([]),
  struck: /** @type {string[]} */ ([]),
});

/** Gives the fields of a round that start afresh with a game. @param {string} rules */
export const playing = (rules) => ({
  rules,
  /** A picture may not show whose rules it is played by. */
  asksGame: false,
  /** With none, the game has its own words. */
  vocabulary: usual.games[rules]?.vocabulary ?? "",
  /** The plan is for so long. With none, it is for a whole round. */
  seconds: "",
  /** The plan keeps its order while words are done, and so is kept with the question it answers. */
  plan: noPlan(),
  tab: firstTab(rules),
  /** The player has asked for the whole list of words. */
  revealed: false,
});

/** Gives a round that nobody has played yet. */
export const blankRound = (text = "", rules = usual.rules) => ({
  id: newId(),
  text,
  /** This takes the place of the text, once a cell has been changed or a picture read. */
  grid: /** @type {BoggleGrid | null} */ (null),
  /** These are its shape and tiles, before and after each correction. They tell the board again. */
  layouts: /** @type {string[]} */ ([]),
  /** Its letters were only typed, and never solved. They may have been `refused`, as no board. */
  unsolved: false,
  refused: false,
  /** Each doubt is under its cell's place. */
  doubts: /** @type {Record<number, Doubt>} */ ({}),
  doubtfulEdges: /** @type {string[]} */ ([]),
  /** These are the kept picture that the board was read from, and what the reader said of it. */
  picture: "",
  pictureNotes: /** @type {string[]} */ ([]),
  /** The board was rolled or pictured, or is to be timed: nobody has asked for its answers. */
  inPlay: false,
  timer: /** @type {Timer | null} */ (null),
  /** This says what a typed Q stands for, once the player has chosen. */
  q: /** @type {string | null} */ (null),
  ...playing(rules),
  pace: usual.pace,
  /** A word stays here if a correction takes it off the board, since another may bring it back. */
  done: /** @type {string[]} */ ([]),
  /** This word's path is drawn. */
  chosen: "",
  /** Only words that start from this cell are listed. */
  from: /** @type {number | null} */ (null),
  search: "",
  /** This says how much the Hints tab gives away. */
  level: FACTS.hint_levels.counts,
  /** It also says how many words start from each cell. */
  starts: false,
  /** These say how many words of each length the game itself asks for. */
  counts: /** @type {Record<number, string>} */ ({}),
  players: usual.names.map((name) => ({ name, words: "" })),
  /** These say, for a word, whether the table allows it. */
  rulings: /** @type {Record<string, boolean>} */ ({}),
  /** A word that several players found scores for none of them. */
  cancel: true,
  /** The players' lists have been scored, and the result is on show. */
  scored: false,
  /** So are the best words that nobody found. */
  showsMissed: false,
});

/** This is the screen's state. While `typing`, it shows the form for a board's `text`. */
export const state = kept("boggle", {
  shape: 1,
  typing: true,
  text: "",
  /** This text was the last to be refused, as no board. */
  refused: "",
  rules: usual.rules,
  round: blankRound(),
  earlier: /** @type {Undoing[]} */ ([]),
  /** These rounds have made way for another. The latest is first. */
  rounds: /** @type {Round[]} */ ([]),
  /** This is a timed round's board with no words, to show while the app's planner is loading. */
  timedBoard: /** @type {BoggleView | null} */ (null),
});

/** Lists the open round, if there is one, and then the earlier ones. */
export const everyRound = () => [state.round, ...state.rounds].filter(({ text }) => text);

/** Says whether anyone has a word in a round. @param {Round} round */
export const isPlayed = ({ done, players }) =>
  done.length > 0 || players.some(({ words }) => words);

/** Says whether a round has been scored, or its plan swiped to the end. @param {Round} round */
const isFinished = ({ scored, plan: { swipes }, done }) =>
  scored || (swipes.length > 0 && swipes.every(({ word }) => done.includes(word)));

/** Lists the latest round of each game, unless that is finished. */
export function roundsInProgress() {
  const rounds = everyRound().filter(({ asksGame, unsolved }) => !asksGame && !unsolved);
  const latest = rounds.filter((one) => one === rounds.find(({ rules }) => rules === one.rules));
  return latest.filter((one) => !isFinished(one));
}

/** Says whether a round is one that people play with its dice. @param {Round} round */
export const isAtTable = (round) => round.inPlay && isBoxed(round.rules);

/** Says whether a round's words and their totals are kept from the player. @param {Round} round */
export const isSecret = (round) => !round.revealed && (isAtTable(round) || isPuzzle(round.rules));

/** Says whether a round's letters are hidden, until its timer runs. @param {Round} round */
export const isCovered = (round) =>
  isAtTable(round) && !round.revealed && !!round.timer?.left && !round.timer.ends;

/** Gives the letters by which a round is told from others. @param {Round} round */
export function lettersOf(round) {
  const letters = round.grid?.cells.map(({ tile }) => tile).join("") ?? round.text;
  return isCovered(round) ? "Letters covered" : letters.toUpperCase().replace(/[\s,/_]/g, "");
}

/** Gives a player's name, or else their number. @param {Player} player @param {number} at */
export const nameOf = (player, at) => player.name.trim() || `Player ${at + 1}`;

/**
 * Reads a vocabulary of the first shape, which spelled out a game's default where we now keep "".
 * @param {string | undefined} vocabulary
 * @param {string} rules
 */
const chosenVocabulary = (vocabulary, rules) =>
  vocabulary === "all" || (vocabulary === "common" && rules === "squaredle") ? "" : vocabulary;

/**
 * Brings some or all of a round's fields up from the first shape.
 * @param {any} fields
 * @param {string} rules
 * @returns {any}
 */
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

/**
 * Brings a step up from the first shape, in which one that added or removed a player held them all.
 * @param {Undoing} step
 * @returns {Undoing}
 */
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

// A round that was kept by an earlier release lacks the newer fields.
const filledIn = (/** @type {Partial<Round>} */ round) => ({ ...blankRound(), ...round });
state.round = filledIn(state.round);
state.rounds = state.rounds.map(filledIn);
for (const step of state.earlier) if (step.was.id) step.was = filledIn(step.was);
