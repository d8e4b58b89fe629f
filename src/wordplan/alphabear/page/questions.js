// The sheets of a game in progress.

import { bearSheets, regrouped } from "./bears.js";
import { button, field, input, numberInput } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { cellSheet } from "./editor.js";
import { checkWord, hintSheets } from "./hints.js";
import { USUAL, asFields, asSettings, levelView } from "./level.js";
import { sketchSheet } from "./sketch.js";
import { closeSheet, complain, openSheet } from "../../core/page/stage.js";

/** @import { Level } from "./level.js" */
/** @import { Sheet } from "../../core/page/stage.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export const askScore = (table) =>
  openSheet({ name: "score", points: "", was: table.game.unscored ? "" : table.game.points });

export const askWord = () => openSheet({ name: "word", word: "" });

/** @param {Table} table @returns {Record<string, (state: any) => Sheet>} */
export function playSheets(table) {
  /** Only what the player changed is sent. @type {Partial<Level>} */
  let changes = {};
  const level = () => ({
    ...USUAL,
    ...asFields(table.game.settings),
    hints: table.game.hints ? "steps" : "",
    bears: table.team,
    ...changes,
  });
  const needed = { required: true, autofocus: true };
  return {
    // A change to one of this game's bears is made at once, whether or not the form is then saved.
    ...bearSheets(async (old, now) => {
      changes.bears &&= regrouped(changes.bears, old, now?.name);
      const bears = regrouped(table.team, old, now?.name);
      if (String(bears) === String(table.team)) return "";
      return (await table.send({ do: "settings", bears }, true)) ? table.hand.news : "";
    }),
    ...hintSheets(table),
    level(state) {
      ({ changes } = state);
      const save = () =>
        Object.keys(changes).length
          ? table.send({ do: "settings", ...asSettings(changes) })
          : closeSheet();
      return {
        title: "Level and bears",
        body: [
          levelView(level(), (change) => Object.assign(changes, change), {
            playing: table.game.bears,
          }),
        ],
        action: ["Save", save],
      };
    },
    cell(editing) {
      const { hand, game } = table;
      return hand.sketch
        ? sketchSheet(hand.sketch, editing, (sketch) => (hand.sketch = sketch))
        : cellSheet(editing, game.width, (place, cell) => table.send({ do: "fix", place, cell }));
    },
    word: (state) => ({
      title: "My own word",
      body: [
        field(
          table.game.practice ? "The word" : "The word that you played",
          input(state.word, (value) => (state.word = value), { ...needed, maxlength: 400 }),
        ),
        button("Is it any good?", () =>
          state.word ? checkWord(table, state.word) : complain("type a word first"),
        ),
      ],
      action: [
        table.game.practice ? "Play it" : "Record it",
        () => table.send({ do: "spell", word: state.word }),
      ],
    }),
    unknown: ({ move }) => ({
      title: `Did the game take ${move.word.toUpperCase()}?`,
      body: [
        h(
          "p",
          {},
          "It is not among the words that we suggest. If the game took it, we will remember it.",
        ),
      ],
      action: ["The game took it", () => table.send({ ...move, accept: true })],
    }),
    score: (state) => ({
      title: "The score",
      body: [
        field(
          "Points so far",
          numberInput(state.points, (value) => (state.points = value), {
            ...needed,
            placeholder: state.was,
          }),
        ),
        h(
          "p",
          "soft",
          table.game.over
            ? "With the rectangle, but before the bears' percents."
            : "As your game shows them now, before the bears' percents.",
        ),
      ],
      action: ["Record it", () => table.send({ do: "score", points: Number(state.points) })],
    }),
  };
}
