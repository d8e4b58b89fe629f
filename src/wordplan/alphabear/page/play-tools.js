// What a game's screen has besides the advice: the bears, and the buttons for rarer moves.
//
// The *table* is one game as the screen holds it, and its *hand* is what the player has begun and
// not yet sent: see table.js.

import { button, card, link } from "../../core/page/controls.js";
import { figure, h } from "../../core/page/dom.js";
import { fields, item, query, small, soft, stack, wide } from "../../core/page/parts.js";
import { openSheet } from "../../core/page/stage.js";
import { gain } from "./advice.js";
import { bestWordButton } from "./hints.js";
import { shareButton } from "./practice.js";
import { askScore, askWord } from "./questions.js";

/** @import { Table } from "./table.js" */

const NEXT_LEVEL = "For the next level, choose its screenshot.";
const OTHER_WORDS =
  "For a word of your own, tap its tiles, or type it. If your game refuses a word, strike it out.";

/** Asks for a score that is not known, or whether a guessed one is right. @param {Table} table */
export function guessView(table) {
  const { points, percent, unscored } = table.game;
  const correct = () => askScore(table);
  const unknown = "We do not know your score, so we cannot say how you stand.";
  if (unscored) return query(unknown, button("Give the score", correct));
  const shown = figure(points) + (percent === 100 ? "" : ", before the bears' percents");
  const answers = [button("Yes", () => table.send({ do: "score", points })), button("No", correct)];
  return query(`We had to guess the score. Does your game show ${shown}?`, ...answers);
}

/**
 * Lists the game's bears, with what each has added and a button for any that can act.
 * @param {Table} table
 */
export function bearsView(table) {
  const lines = table.game.bears.map(({ name, power, worth, aims, newer }, number) => {
    // `newer` is this bear as the roster now has it. To give its name takes it from there afresh.
    const bears = table.team.map((id, at) => (at === number ? newer?.name : id));
    const renew = () => table.send({ do: "settings", bears });
    const news =
      newer && h("small", "lost", `Among your bears it is now ${newer.name}: ${newer.power}.`);
    return item(
      wide(name || `Bear ${number + 1}`, name !== power && small(power), news),
      newer && button("Update", renew, { "aria-label": `Update ${name}` }),
      worth > 0 && gain({ worth }),
      aims !== null &&
        button("Use", () => table.aim(number), { "aria-label": `Use ${name || power}` }),
    );
  });
  return lines.length > 0 && card("Bears", h("ul", "lines", ...lines));
}

/** Draws the buttons for rarer moves. @param {Table} table */
export function toolsView(table) {
  const { id, over, practice } = table.game;
  if (practice) return practiceTools(table);
  const tools = fields(
    bestWordButton(table),
    !over && button("Type my word", askWord),
    button("Fix a cell", () => table.reset({ fixing: true })),
    button("Fix the score", () => askScore(table)),
    button("Level and bears", () => openSheet({ name: "level", changes: {} })),
    !over && link("Review so far", `#/review/${id}`),
    !over && button("End the game", () => table.send({ do: "end" })),
  );
  return stack(soft(over ? NEXT_LEVEL : OTHER_WORDS), tools);
}

/**
 * Draws the buttons for a practice game, in which we deal and so nothing needs correcting.
 * @param {Table} table
 */
function practiceTools(table) {
  const { id, over, hints, out_of_words } = table.game;
  if (over) return fields(shareButton(table.game), link("My progress", "#/progress"));
  const tools = fields(
    bestWordButton(table),
    !hints && button("Hints in steps", () => table.send({ do: "settings", hints: true })),
    shareButton(table.game),
    link("Review so far", `#/review/${id}`),
    out_of_words
      ? button("Finish", () => table.send({ do: "end" }))
      : button("Give up", () => openSheet({ name: "giveUp" })),
  );
  return stack(soft("Tap tiles to spell a word. Tap any other cell to see what it does."), tools);
}
