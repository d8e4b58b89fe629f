// Scoring the lists of the players at a table.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import {
  button,
  choiceField,
  iconButton,
  input,
  primary,
  quiet,
  textArea,
} from "../../core/page/controls.js";
import { counted, figure, h } from "../../core/page/dom.js";
import { panel, points, query, row, small, soft, subheading } from "../../core/page/parts.js";
import { closeSheets, openSheet } from "../../core/page/stage.js";
import { drawn } from "./board.js";
import { FACTS, isAtTable, nameOf, prefer, state } from "./kept.js";
import { announceTrace, chip, chosenLine, rarity, strikeButton } from "./listed.js";
import { answers, change, step } from "./round.js";
import { roll } from "./start.js";

/** @import { BogglePlayer, BoggleRemark, BoggleView } from "wordplan-api" */
/** @import { Tab } from "./board.js" */
/** @import { Player } from "./kept.js" */
/** @import { Sheet } from "../../core/page/stage.js" */

const SHARED_WORDS = Object.entries({ cancel: "Scores for neither", score: "Scores for both" });
const LINE_LENGTH = 30; // about so many letters fit across a phone

/** Draws one player's name and words, to be typed. @param {Player} player @param {number} number */
function listCard(player, number) {
  const { players } = state.round;
  const who = nameOf(player, number);
  const remove = () => {
    step({}, `removing ${who}`, { seat: { at: number, removed: player } });
    players.splice(number, 1);
  };
  const name = input(player.name, (name) => (player.name = name), {
    placeholder: `Player ${number + 1}`,
    "aria-label": `Name of player ${number + 1}`,
    autocapitalize: "words",
    maxlength: 40,
  });
  // The box grows with its words, from 2 lines to 8.
  const lines = Math.max(player.words.split("\n").length, player.words.length / LINE_LENGTH + 1, 2);
  const words = textArea(player.words, (words) => (player.words = words), {
    rows: Math.min(Math.floor(lines), 8),
    placeholder: "Their words, with spaces between",
    "aria-label": `Words of player ${number + 1}`,
  });
  return panel(row(name, players.length > 1 && iconButton("bin", `Remove ${who}`, remove)), words);
}

/**
 * Lets the table overrule the word list, for this round alone.
 * @param {string} word
 * @param {boolean} allowed
 */
function rule(word, allowed) {
  const rulings = { ...state.round.rulings, [word]: allowed };
  return change({ rulings }, `${allowed ? "allowing" : "disallowing"} ${word}`);
}

/** Asks whether to disallow a word. @param {{ word: string }} sheet @returns {Sheet} */
export const rulingSheet = ({ word }) => ({
  title: `Disallow ${word}?`,
  body: [
    soft("It then scores for nobody in this round. Other rounds still take it."),
    soft("Or strike it out, and no later round will take it either."),
    strikeButton(word),
  ],
  action: ["Disallow it", () => rule(word, false).then(closeSheets)],
});

/**
 * Lists words that count or cancel, each as a button that offers to disallow it.
 * @param {string} title
 * @param {BoggleRemark[]} remarks
 */
function claimedLine(title, remarks) {
  const words = remarks.map(({ word, says }) =>
    button(word, () => openSheet({ name: "ruling", word }), {}, `${word} (${says})`, rarity(word)),
  );
  return words.length > 0 && h("div", "found claimed", h("b", "soft", title), ...words);
}

/**
 * Shows one player's score, and what became of each word.
 * @param {BogglePlayer} player
 * @param {string} badge is for a winner
 */
function resultCard({ name, score, wins, scored, cancelled, refused }, badge) {
  const allow = (/** @type {string} */ word) =>
    quiet("Allow", () => rule(word, true), `Allow ${word}`);
  const crown = wins && badge && h("span", "badge", badge);
  return h(
    "section",
    { class: "card stack", "aria-label": name },
    row(h("h2", "grow", name), crown, points(counted(score, "point"))),
    claimedLine("Scores: ", scored),
    claimedLine("No points, as another player has it: ", cancelled),
    ...refused.map((one) => query(`${one.word} is ${one.says}.`, one.allowable && allow(one.word))),
  );
}

/** Draws the players' lists, before they are scored. @param {BoggleView} view @returns {Tab} */
function listsTab(view) {
  const { round } = state;
  const score = () => {
    prefer({ names: round.players.map(({ name }) => name) });
    return change({ scored: true, chosen: "", timer: round.timer && { left: 0 } });
  };
  const add = () => {
    step({}, "the new player", { seat: { at: round.players.length } });
    round.players.push({ name: "", words: "" });
  };
  const onShared = (/** @type {string} */ choice) => (round.cancel = choice === "cancel");
  const shared = round.cancel ? "cancel" : "score";
  return {
    board: drawn(view),
    pane: [
      h("div", { class: "stack", id: "lists" }, ...round.players.map(listCard)),
      round.players.length < FACTS.most_players && button("Add a player", add),
      choiceField("A word that two players have", SHARED_WORDS, shared, onShared),
    ],
    main: primary("Score the lists", round.players.some(({ words }) => words.trim()) && score),
  };
}

/**
 * Draws the standings once the lists are scored, and until then the lists.
 * @param {BoggleView} view
 * @returns {Tab}
 */
export function playersTab(view) {
  const [{ round }, { standings }] = [state, answers];
  if (!round.scored || !standings) return listsTab(view);
  const { players, missed } = standings;
  const badge = players.length < 2 ? "" : players[1].wins ? "ties" : "wins";
  const winners = players.filter(({ wins }) => wins).map(({ name }) => name);
  const chosen = missed.find(({ word }) => word === round.chosen);
  const again = isAtTable(round) && !!round.timer;
  const edit = () => (round.scored = false);
  const chips = missed.map((one) =>
    chip(one, () => ((round.chosen = one.word), announceTrace(one, view.width))),
  );
  return {
    mode: "scored",
    status: [
      badge
        ? `${new Intl.ListFormat("en-GB").format(winners)} ${winners.length > 1 ? "tie" : "wins"}`
        : "The score",
      players.map(({ name, score }) => `${name}: ${figure(score)}`).join(" · "),
    ],
    board: drawn(view, { trace: chosen }),
    pane: [
      h("div", { class: "stack", id: "scores" }, ...players.map((one) => resultCard(one, badge))),
      small("The table has the last word: tap a word that counts to disallow it."),
      again && button("Change the lists", edit),
      ...(round.showsMissed
        ? [subheading("The best words that nobody found"), h("div", "found", ...chips)]
        : [chips.length > 0 && button("Show what nobody found", () => (round.showsMissed = true))]),
    ],
    chosen: chosen && chosenLine(chosen.word),
    main: again
      ? primary("Roll again", () => roll(round.rules))
      : primary("Change the lists", edit),
  };
}
