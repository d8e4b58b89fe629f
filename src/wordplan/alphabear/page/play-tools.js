// What a game's screen has besides the advice: the bears, and the buttons for rarer moves.

import { button, card, link } from "../../core/page/controls.js";
import { figure, h } from "../../core/page/dom.js";
import { dealButtons } from "./practice.js";
import { askScore, askWord } from "./questions.js";
import { openSheet } from "../../core/page/stage.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function guessView(table) {
  const { points, percent, unscored } = table.game;
  if (unscored) {
    return h(
      "div",
      { class: "note row", id: "guess" },
      h("p", "grow", "We do not know your score, so we cannot say how you stand."),
      button("Give the score", () => askScore(table)),
    );
  }
  const shown = figure(points) + (percent === 100 ? "" : ", before the bears' percents");
  return h(
    "div",
    { class: "note row", id: "guess" },
    h("p", "grow", `We had to guess the score. Does your game show ${shown}?`),
    button("Yes", () => table.send({ do: "score", points })),
    button("No", () => askScore(table)),
  );
}

/** @param {Table} table */
export function bearsView(table) {
  const renew = (/** @type {number} */ number, /** @type {string} */ name) =>
    table.send({ do: "settings", bears: table.team.map((id, at) => (at === number ? name : id)) });
  const lines = table.game.bears.map(({ name, power, worth, aims, newer }, number) =>
    h(
      "li",
      {},
      h(
        "span",
        "grow",
        name || `Bear ${number + 1}`,
        h("small", {}, power),
        newer && h("small", "lost", `Among your bears it is now ${newer.name}: ${newer.power}.`),
      ),
      newer &&
        button("Update", () => renew(number, newer.name), { "aria-label": `Update ${name}` }),
      worth > 0 && h("span", "points", `+${figure(worth)}`),
      aims !== null &&
        button("Use", () => table.aim(number), { "aria-label": `Use ${name || power}` }),
    ),
  );
  return lines.length > 0 && card("Bears", h("ul", "lines", ...lines));
}

/** @param {Table} table */
export function toolsView(table) {
  const { id, over, practice } = table.game;
  if (practice) return practiceTools(table);
  return h(
    "section",
    "stack",
    h("p", "soft", "For a word of your own, tap its tiles, or type it."),
    h(
      "div",
      "fields",
      button("Type my word", askWord),
      button("Fix a cell", () => table.reset({ fixing: true })),
      button("Fix the score", () => askScore(table)),
      button("Level and bears", () => openSheet({ name: "level", changes: {} })),
      link("Review so far", `#/review/${id}`),
      button("End the game", () => table.send({ do: "end" }), { disabled: over }),
    ),
  );
}

/** @param {Table} table */
function practiceTools(table) {
  const { id, over, hints, out_of_words } = table.game;
  const switchHelp = () => table.send({ do: "settings", hints: !hints });
  return h(
    "section",
    "stack",
    !over && h("p", "soft", "Tap tiles to spell a word."),
    h(
      "div",
      "fields",
      ...dealButtons(table.game),
      !over && button(hints ? "Show the best word" : "Hints in steps", switchHelp),
      !over && link("Review so far", `#/review/${id}`),
      !over && button(out_of_words ? "Finish" : "Give up", () => table.send({ do: "end" })),
    ),
  );
}
