// Scoring the lists of the players at a table.

import { anotherBoard, drawn } from "./board.js";
import { nameOf, prefer, state } from "./kept.js";
import { answers, change, step } from "./round.js";
import { announceTrace, chip } from "./words.js";
import {
  button,
  field,
  iconButton,
  input,
  primary,
  select,
  textArea,
} from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { closeSheets, openSheet } from "../../core/page/stage.js";

/** @import { BogglePlayer, BoggleRemark, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */
/** @import { Player } from "./kept.js" */
/** @import { Sheet } from "../../core/page/stage.js" */

const MOST_PLAYERS = 12;
const SHARED_WORDS = [
  ["cancel", "Scores for neither"],
  ["score", "Scores for both"],
];

/** @param {Player} player @param {number} number */
function listCard(player, number) {
  const { players } = state.round;
  const who = nameOf(player, number);
  const remove = () => {
    step({}, `removing ${who}`, { seat: { at: number, removed: player } });
    players.splice(number, 1);
  };
  return h(
    "section",
    "card stack",
    h(
      "div",
      "row",
      input(player.name, (name) => (player.name = name), {
        placeholder: `Player ${number + 1}`,
        "aria-label": `Name of player ${number + 1}`,
        autocapitalize: "words",
        maxlength: 40,
      }),
      players.length > 1 && iconButton("bin", `Remove ${who}`, remove),
    ),
    textArea(player.words, (words) => (player.words = words), {
      rows: Math.min(
        Math.max(player.words.split("\n").length, player.words.length / 30 + 1, 2) | 0,
        8,
      ),
      placeholder: "Their words",
      "aria-label": `Words of player ${number + 1}`,
    }),
  );
}

/** The table overrules the word list, for this round alone. @param {string} word @param {boolean} allowed */
const rule = (word, allowed) =>
  change(
    { rulings: { ...state.round.rulings, [word]: allowed } },
    `${allowed ? "allowing" : "disallowing"} ${word}`,
  );

/** @param {{ word: string }} sheet @returns {Sheet} */
export const rulingSheet = ({ word }) => ({
  title: `Disallow ${word}?`,
  body: [h("p", "soft", "It then scores for nobody in this round. Other rounds still take it.")],
  action: ["Disallow it", () => rule(word, false).then(closeSheets)],
});

/** @param {BogglePlayer} player @param {string} badge for a winner */
function resultCard({ name, score, wins, scored, cancelled, refused }, badge) {
  /** @param {string} title @param {BoggleRemark[]} remarks */
  const line = (title, remarks) =>
    remarks.length > 0 &&
    h(
      "div",
      "found claimed",
      h("b", "soft", title),
      ...remarks.map(({ word, says }) =>
        button(`${word} (${says})`, () => openSheet({ name: "ruling", word })),
      ),
    );
  return h(
    "section",
    { class: "card stack", "aria-label": name },
    h(
      "div",
      "row",
      h("h2", "grow", name),
      wins && badge && h("span", "badge", badge),
      h("span", "points", counted(score, "point")),
    ),
    line("Scores: ", scored),
    line("Cancelled: ", cancelled),
    ...refused.map(({ word, says, allowable }) =>
      h(
        "div",
        { class: "note row", "data-key": word },
        h("p", "grow", `${word}: ${says}`),
        allowable &&
          button("Allow", () => rule(word, true), {
            class: "quiet",
            "aria-label": `Allow ${word}`,
          }),
      ),
    ),
  );
}

/** @param {BoggleView} view @returns {Tab} */
function listsTab(view) {
  const { round } = state;
  const score = () => {
    prefer({ names: round.players.map(({ name }) => name) });
    return change({ scored: true, chosen: "" });
  };
  const add = () => {
    step({}, "the new player", { seat: { at: round.players.length } });
    round.players.push({ name: "", words: "" });
  };
  const shared = select(
    SHARED_WORDS,
    round.cancel ? "cancel" : "score",
    (choice) => (round.cancel = choice === "cancel"),
  );
  return {
    // A phone's keyboard leaves no room for the board, so it shows only if it needs checking.
    board: Object.keys(round.doubts).length > 0 && drawn(view),
    pane: [
      h("div", "stack", ...round.players.map(listCard)),
      round.players.length < MOST_PLAYERS && button("Add a player", add),
      field("A word that two players have", shared),
    ],
    dock: [anotherBoard(), primary("Score the lists", score)],
  };
}

/** @param {BoggleView} view @returns {Tab} */
export function playersTab(view) {
  const [{ round }, { standings }] = [state, answers];
  if (!round.scored || !standings) return listsTab(view);
  const { players, missed } = standings;
  const badge = players.length < 2 ? "" : players[1].wins ? "ties" : "wins";
  const chips = missed.map((one) =>
    chip(one, () => ((round.chosen = one.word), announceTrace(one, view.width))),
  );
  return {
    mode: "scored",
    board: drawn(view, { trace: missed.find(({ word }) => word === round.chosen) }),
    pane: [
      ...players.map((player) => resultCard(player, badge)),
      h("small", {}, "The table has the last word: tap a word that counts to disallow it."),
      chips.length > 0 && h("h3", {}, "The best words that nobody found"),
      h("div", "found", ...chips),
    ],
    dock: [anotherBoard(), primary("Change the lists", () => (round.scored = false))],
  };
}
