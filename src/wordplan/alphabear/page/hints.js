// Help that stops short of the answer: hints in steps, a check of a word, and words for some tiles.

import { call, follow } from "../../core/page/api.js";
import { button, primary } from "../../core/page/controls.js";
import { counted, figure, h } from "../../core/page/dom.js";
import { announce, closeSheets, openSheet, slowly } from "../../core/page/stage.js";
import { verdictView } from "./verdict.js";

/** @import { Hint, Update, Verdict, WordsFound } from "wordplan-api" */
/** @import { Marking } from "../../core/page/board.js" */
/** @import { Sheet } from "../../core/page/stage.js" */
/** @import { Table } from "./table.js" */

const HINTS = 4;

/** The last line of a stream. @param {string} doing @param {string} path */
const lastUpdate = (doing, path) =>
  slowly(doing, async (signal) => {
    /** @type {Partial<Update>} */
    let last = {};
    await follow(path, signal, (update) => (last = update));
    return last;
  });

/** @param {Table} table */
async function nextHint(table) {
  const step = table.hand.hints.length + 1;
  const { hint } = await lastUpdate("Thinking…", `${table.path}/hint?step=${step}`);
  if (!hint) return;
  if (hint.revision !== table.game.revision) return table.refresh();
  table.hand.hints = [...table.hand.hints.slice(0, step - 1), hint];
  announce(hint.text);
}

/** @param {Table} table */
export const hintButton = (table) =>
  primary(`Hint ${table.hand.hints.length + 1} of ${HINTS}`, () => nextHint(table));

/** @param {Hint[]} hints @param {number} place @returns {Marking[]} */
export const hintMarks = (hints, place) =>
  hints
    .filter((hint) => hint.places.length)
    .at(-1)
    ?.places.includes(place)
    ? [{ kind: "aimed", says: "in the hint" }]
    : [];

/** The newest first, where the eye is. @param {Hint[]} hints */
export function hintsView(hints) {
  const lines = hints.map((hint) =>
    h("li", {}, h("span", "soft", String(hint.step)), h("span", "grow", hint.text)),
  );
  return (
    lines.length > 0 &&
    h("ol", { class: "card lines", id: "hints", "aria-label": "Hints" }, ...lines.reverse())
  );
}

/** @param {Table} table @param {string} word @param {number[]} places */
export async function checkWord(table, word, places = []) {
  const query = new URLSearchParams({ word, places: String(places) });
  const { verdict } = await lastUpdate("Trying it out…", `${table.path}/check?${query}`);
  if (verdict) openSheet({ name: "verdict", verdict, word, places });
}

/** @param {Table} table @param {number[]} places */
export async function listWords(table, places) {
  const found = await slowly("Looking…", (signal) =>
    call("GET", `${table.path}/words?places=${places}`, undefined, signal),
  );
  openSheet({ name: "words", found });
}

/** @param {Table} table @returns {Record<string, (state: any) => Sheet>} */
export const hintSheets = (table) => ({
  /** @param {{ verdict: Verdict, word: string, places: number[] }} state */
  verdict: ({ verdict, word, places }) => ({
    title: `${verdict.word}, for ${figure(verdict.worth)}`,
    body: verdictView(verdict),
    action: [table.playLabel(verdict.word), () => table.send({ do: "spell", word, places })],
  }),
  /** @param {{ found: WordsFound }} state */
  words({ found: { count, words } }) {
    const choices = words.map(({ word, worth, rare, taps }) =>
      button(
        word,
        () => (closeSheets(), table.reset({ spelling: taps.map((tap) => tap.place) })),
        { class: "offer" },
        h("span", "grow", word, " ", rare && h("span", "badge rare", "rare")),
        h("span", "points", `+${figure(worth)}`),
      ),
    );
    return {
      title: count ? `${counted(count, "word")} with these tiles` : "No word uses all these tiles",
      body: [count > words.length && h("p", "soft", "These score the most."), ...choices],
    };
  },
});
