// Help that stops short of the answer: hints in steps, a check of a word, and words for some tiles.
//
// The *table* is one game as the screen holds it, and its *hand* is what the player has begun and
// not yet sent: see table.js.

import { follow } from "../../core/page/api.js";
import { button, primary } from "../../core/page/controls.js";
import { counted, figure, h } from "../../core/page/dom.js";
import { item, rareBadge, soft, wide } from "../../core/page/parts.js";
import { announce, ask, closeSheets, openSheet, slowly, tell } from "../../core/page/stage.js";
import { gain } from "./advice.js";
import { unlocated, withAims } from "./cells.js";
import { FACTS } from "./facts.js";
import { strikable, striker } from "./striking.js";
import { verdictView } from "./verdict.js";

/** @import { Hint, Update, Verdict, WordsFound } from "wordplan-api" */
/** @import { Sheet } from "../../core/page/stage.js" */
/** @import { Table } from "./table.js" */

/**
 * Reads a route that streams its answer, and gives its last line.
 * @param {string} doing is shown while the player waits
 * @param {string} path
 */
const lastUpdate = (doing, path) =>
  slowly(doing, async (signal) => {
    /** @type {Partial<Update>} */
    let last = {};
    await follow(path, signal, (update) => (last = update));
    return last;
  });

/** Fetches a hint: unless told which, the next. @param {Table} table */
async function nextHint(table, step = table.hand.hints.length + 1) {
  const { hint } = await lastUpdate("Thinking…", `${table.path}/hint?step=${step}`);
  if (!hint) return;
  if (hint.revision !== table.game.revision) return table.refresh();
  table.hand.hints = [...table.hand.hints.slice(0, step - 1), hint];
  announce(unlocated(hint.text));
}

/** Makes the button that asks for the next hint. @param {Table} table */
export const hintButton = (table) =>
  primary(`Hint ${table.hand.hints.length + 1} of ${FACTS.hints}`, () => nextHint(table));

/** Makes the button that skips to the last hint, for this turn alone. @param {Table} table */
export const bestWordButton = (table) =>
  table.hinting && !table.offer && button("Show the best word", () => nextHint(table, FACTS.hints));

/**
 * Marks a cell if the latest hint that points at cells points at it.
 * @param {Hint[]} hints
 * @param {number} place
 */
export function hintMark(hints, place) {
  const latest = hints.filter((hint) => hint.places.length).at(-1);
  return latest?.places.includes(place) && { kind: "aimed", says: "in the hint" };
}

/** Lists the hints so far, with the newest first, where the eye is. @param {Table} table */
export function hintsView({ hand, game }) {
  const lines = hand.hints
    .map(({ step, text, offer }) => {
      const face = offer ? [withAims(text, game), " ", rareBadge(offer)] : [unlocated(text)];
      return item(soft(`${step}`), wide(...face));
    })
    .reverse();
  const list = { class: "card lines", id: "hints", "aria-label": "Hints" };
  return lines.length > 0 && h("ol", list, ...lines);
}

/**
 * Has a word judged without playing it, and opens the verdict.
 * @param {Table} table
 * @param {string} word
 * @param {number[]} places
 */
export async function checkWord(table, word, places = []) {
  const query = new URLSearchParams({ word, places: String(places) });
  const { verdict } = await lastUpdate("Trying it out…", `${table.path}/check?${query}`);
  if (verdict) openSheet({ name: "verdict", verdict, word, places });
}

/** Opens a list of the words that use some tiles. @param {Table} table @param {number[]} places */
export async function listWords(table, places) {
  const found = await ask("Looking…", "GET", `${table.path}/words?places=${places}`);
  openSheet({ name: "words", found });
}

/**
 * Strikes out a word of the open list, and brings the list up to date. The tapped tiles stay.
 * @param {Table} table @param {{ found: WordsFound }} list @param {string} word
 */
async function strikeListed(table, list, word) {
  const places = table.hand.spelling;
  if (!(await striker(table, true)(word))) return;
  table.reset({ spelling: places });
  tell(table.hand.news, ["Undo", () => table.send({ do: "undo" })]);
  list.found = await ask("Looking…", "GET", `${table.path}/words?places=${places}`);
}

/**
 * Makes the button that taps a listed word in for the player.
 * @param {Table} table
 * @param {WordsFound["words"][number]} found
 */
function wordButton(table, found) {
  const spell = () => {
    closeSheets();
    table.reset({ spelling: found.taps.map((tap) => tap.place) });
  };
  const face = [wide(found.word, " ", rareBadge(found)), gain(found)];
  return button(found.word, spell, { class: "offer" }, ...face);
}

/**
 * Makes the sheets that show a verdict and a list of words.
 * @param {Table} table @returns {Record<string, (state: any) => Sheet>}
 */
export const hintSheets = (table) => ({
  /** @param {{ verdict: Verdict, word: string, places: number[] }} state */
  verdict: ({ verdict, word, places }) => ({
    title: `${verdict.word} scores ${figure(verdict.worth)}`,
    body: [verdict.rare && h("p", {}, rareBadge(verdict)), ...verdictView(verdict, striker(table))],
    action: [table.playLabel(verdict.word), () => table.send({ do: "spell", word, places })],
  }),
  /** @param {{ found: WordsFound }} state */
  words(state) {
    const { count, words } = state.found;
    const strike = (/** @type {string} */ word) => strikeListed(table, state, word);
    const choices = words.map((one) => strikable(wordButton(table, one), one.word, strike));
    return {
      title: count ? `${counted(count, "word")} with these tiles` : "No word uses all these tiles",
      body: [count > words.length && soft("These score the most."), ...choices],
    };
  },
});
