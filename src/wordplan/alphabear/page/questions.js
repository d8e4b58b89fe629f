// The sheets of a game in progress. A *sheet* is a dialog that covers the screen, and is opened by
// its name: see core/page/stage.js.
//
// The *table* is one game as the screen holds it, and its *hand* is what the player has begun and
// not yet sent: see table.js.

import { button, numberField, textField } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { soft } from "../../core/page/parts.js";
import { closeSheet, complain, openSheet } from "../../core/page/stage.js";
import { bearSheets, regrouped } from "./bears.js";
import { cellSheet } from "./editor.js";
import { checkWord, hintSheets } from "./hints.js";
import { USUAL, asFields, asSettings, chosenVocabulary, levelView, vocabularyOf } from "./level.js";
import { practiceSheets } from "./practice.js";
import { sketchSheet } from "./sketch.js";

/** @import { Level } from "./level.js" */
/** @import { Sheet } from "../../core/page/stage.js" */
/** @import { Table } from "./table.js" */

const NEEDED = { required: true, autofocus: true };
const UNKNOWN =
  "It is not among the words that we suggest. If the game took it, we will remember it.";

/** Opens the sheet in which the player gives the score. @param {Table} table */
export const askScore = (table) =>
  openSheet({ name: "score", points: "", was: table.game.unscored ? "" : table.game.points });

/** Opens the sheet in which the player types a word. */
export const askWord = () => openSheet({ name: "word", word: "" });

/**
 * Makes all the sheets of one game.
 * @param {Table} table
 * @returns {Record<string, (state: any) => Sheet>}
 */
export function playSheets(table) {
  /** The level's sheet sends only what the player changed in it. @type {Partial<Level>} */
  let changes = {};
  return {
    // A change to one of this game's bears is made at once, whether or not the form is then saved.
    ...bearSheets(
      async (old, now) => {
        changes.bears &&= regrouped(changes.bears, old, now?.name);
        const bears = regrouped(table.team, old, now?.name);
        if (String(bears) === String(table.team)) return "";
        return (await table.send({ do: "settings", bears }, true)) ? table.hand.news : "";
      },
      () => table.game.bears,
    ),
    ...hintSheets(table),
    ...practiceSheets(table),
    level(state) {
      ({ changes } = state);
      const { settings, hints, bears: playing } = table.game;
      const now = {
        ...USUAL,
        ...asFields(settings),
        hints: hints ? "steps" : "",
        bears: table.team,
      };
      const save = () => table.send({ do: "settings", ...asSettings(changes) });
      /** Hints bring their own vocabulary, unless one was chosen. @param {Partial<Level>} more */
      function change(more) {
        if (more.hints && now.vocabulary === "all")
          changes.vocabulary ??= vocabularyOf(chosenVocabulary(), true);
        Object.assign(changes, more);
      }
      return {
        title: "Level and bears",
        body: [levelView({ ...now, ...changes }, change, { playing })],
        action: ["Save", Object.keys(changes).length ? save : closeSheet],
      };
    },
    cell(editing) {
      const [{ hand, game }, { place }] = [table, editing];
      if (hand.sketch) return sketchSheet(hand.sketch, editing, (sketch) => (hand.sketch = sketch));
      return cellSheet(editing, game.width, (cell) => table.send({ do: "fix", place, cell }));
    },
    word(state) {
      const [{ practice }, { word }] = [table.game, state];
      const label = practice ? "The word" : "The word that you played";
      const check = () => (word ? checkWord(table, word) : complain("type a word first"));
      return {
        title: "My own word",
        body: [
          textField(label, state, "word", { ...NEEDED, maxlength: 400 }),
          button("Is it any good?", check),
        ],
        action: [practice ? "Play it" : "Record it", () => table.send({ do: "spell", word })],
      };
    },
    unknown: ({ move }) => ({
      title: `Did the game take ${move.word.toUpperCase()}?`,
      body: [h("p", {}, UNKNOWN)],
      action: ["The game took it", () => table.send({ ...move, accept: true })],
    }),
    score(state) {
      const box = numberField("Points so far", state, "points", {
        ...NEEDED,
        placeholder: state.was,
      });
      const which = table.game.over
        ? "With the bonus for cleared cells, but"
        : "As your game shows them now,";
      return {
        title: "The score",
        body: [box, soft(`${which} before the bears' percents.`)],
        action: ["Record it", () => table.send({ do: "score", points: Number(state.points) })],
      };
    },
  };
}
