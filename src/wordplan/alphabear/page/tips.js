// Explaining each rule once, when it first shows on a practice board.

import { quiet } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { recalled, remember } from "../../core/page/memory.js";
import { FACTS } from "./facts.js";

/** @import { GameView } from "wordplan-api" */

const tips = recalled("tips", {
  read: /** @type {string[]} */ ([]),
  /** This tip is on show for one revision of a game, and counts as read once that has passed. */
  showing: { name: "", revision: "" },
});

/** Gives the tips that a board calls for, by name, the most pressing first. @param {GameView} game */
function called({ cells, rectangles = [], settings, words }) {
  const { rules } = FACTS;
  const grown = rectangles.some(
    ([top, left, bottom, right]) => (bottom - top) * (right - left) > 1,
  );
  const due = cells.some(({ kind, timer, frozen }) => kind === "tile" && timer === 1 && !frozen);
  const area = settings.game === "alphabear1" ? rules.rectangles : rules.rectangle;
  return Object.entries({
    timers: `${rules.words} ${rules.timers}`,
    stones: cells.some(({ kind }) => kind === "stone") && rules.stones,
    last_turn: due && rules.last_turn,
    rectangle: grown && area,
    opening: words.length > 0 && rules.opening,
    ending: words.length > 1 && rules.ending,
  }).flatMap(([name, text]) => (text ? [{ name, text }] : []));
}

/** Notes that the tip on show has been read. */
function putAway() {
  tips.read.push(tips.showing.name);
  tips.showing = { name: "", revision: "" };
  remember("tips", tips);
}

/** Shows the first tip that is called for and unread. The next move puts it away. @param {GameView} game */
export function tipView(game) {
  if (!game.practice) return null;
  if (tips.showing.name && tips.showing.revision !== game.revision) putAway();
  const tip = !game.over && called(game).find(({ name }) => !tips.read.includes(name));
  if (!tip) return null;
  tips.showing = { name: tip.name, revision: game.revision };
  const marks = { class: "tip row", id: "tip", "data-key": tip.name };
  return h("div", marks, h("p", "grow", tip.text), quiet("Got it", putAway));
}
