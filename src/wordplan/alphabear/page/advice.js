// Showing the planner's advice: the best word, the runners-up, and the whole plan.
//
// The *table* is one game as the screen holds it, and its *hand* is what the player has begun and
// not yet sent: see table.js.

import { button } from "../../core/page/controls.js";
import { dotted, figure, h, sentence } from "../../core/page/dom.js";
import {
  item,
  note,
  points,
  rareBadge,
  row,
  small,
  soft,
  spinner,
  wide,
} from "../../core/page/parts.js";
import { isLoading } from "../../core/page/stage.js";
import { withAims } from "./cells.js";
import { cellName } from "./facts.js";
import { strikable, strikeButton, striker } from "./striking.js";

/** @import { Advice, GameView, Offer, PlanStep } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */
/** @import { Table } from "./table.js" */

const LONG_WORD = 9; // letters: a longer word needs smaller type to fit a phone

/** Shows what a word adds to the total. */
export const gain = (/** @type {{ worth: number }} */ { worth }) => points(`+${figure(worth)}`);

/** Names the points for the cleared cells. @param {GameView} game */
export const areaLabel = ({ settings }) =>
  settings.game === "alphabear1"
    ? "Bonus for cleared rectangles"
    : "Bonus for the largest rectangle";

/**
 * Shows a word, and what to do with the bears before it.
 * @param {Offer | PlanStep} turn
 * @param {GameView} game
 * @param {string} more
 */
function turnView(turn, game, more = "") {
  const uses = turn.first.map((use) => small(`first ${withAims(use, game)}`));
  return wide(
    h("b", {}, turn.word || "Use the bear"),
    " ",
    rareBadge(turn),
    ...uses,
    more && small(more),
  );
}

/** Says how the game is likely to end after a word. @param {Offer} offer */
const outlook = (offer) =>
  dotted(
    offer.win_chance && `${offer.win_chance} to win`,
    offer.clear_chance && `${offer.clear_chance} to clear the board`,
    typeof offer.expected === "number" && `ends near ${figure(offer.expected)}`,
    offer.note,
  );

/**
 * Shows, in place of a word, that the planner is working or that the game is over.
 * @param {Table} table
 */
function noOfferView({ advice, work, game }) {
  const doing =
    game.practice && game.over ? "The planner is playing the same deal…" : "Finding the best word…";
  if (!advice) return work && h("section", "card row", spinner(), soft(doing));
  const ending = [
    h("h2", "word", game.ending === "won" ? "You won" : "Game over"),
    h("p", {}, advice.summary),
  ];
  return game.over && h("section", { class: "card", id: "over" }, ...ending);
}

/** Makes the button that asks for the next look. @param {Table} table @param {string} [kind] */
const keepLooking = (table, kind) =>
  button("Keep looking", () => table.think((table.advice?.looks ?? 0) + 1), { class: kind });

/** Says that the word has changed, that it still may, or that a move waits. @param {Table} table */
function statusLines(table) {
  const { advice, busy, hand, replaced, work } = table;
  const line = (/** @type {string} */ id, /** @type {string} */ text) =>
    h("p", { class: "grow soft", id }, text);
  if (busy && isLoading()) return [line("waiting", "Your move will be made in a moment.")];
  const old = table.offers[replaced]?.word || "the bear";
  const was = old === table.offer?.word ? `${old} on other tiles` : old;
  const changed = h("p", { class: "grow", id: "changed" }, `This replaces ${was}, shown earlier.`);
  const back = button("Go back", () => (hand.chosen = replaced), { class: "quiet" });
  const stop = button("Stop", () => table.stopThinking(), { class: "quiet" });
  const doing = advice?.plan.length ? "Looking for a better plan…" : "Working out the chances…";
  const stopped = !work && advice?.next_look === "due" && !advice.plan.length; // a plan has its own
  return [
    replaced >= 0 && hand.chosen === 0 && h("div", "note row", changed, back),
    work && advice?.next_look && row(spinner(), line("progress", doing), stop),
    stopped && row(line("stopped", "A longer look may change this."), keepLooking(table, "quiet")),
  ];
}

/**
 * Shows the chosen word.
 * @param {Table} table
 * @param {Child} refuse is the button that strikes it out
 */
export function adviceView(table, refuse) {
  const { offer, game } = table;
  if (!offer) return noOfferView(table);
  const taps = offer.taps.map((tap) => `${tap.letters} at ${cellName(tap.place, game.width)}`);
  const size = offer.word.length > LONG_WORD ? "long" : "";
  return h(
    "section",
    { class: "card", id: "advice", "aria-label": "Advice" },
    ...offer.first.map((use) => note(sentence(`first ${withAims(use, game)}`))),
    row(h("h2", `word grow ${size}`, offer.word || "Use the bear"), offer.worth > 0 && gain(offer)),
    row(h("p", "soft grow", rareBadge(offer), " ", dotted(outlook(offer), offer.shares)), refuse),
    ...statusLines(table),
    taps.length > 0 && h("p", "unseen", `Tap ${taps.join("; ")}.`),
  );
}

/** Lists the best words, for the player to choose another than the first. @param {Table} table */
export function runnersUp(table) {
  const { offers, hand, game } = table;
  const lines = offers.map((offer, number) => {
    const face = [turnView(offer, game, outlook(offer)), gain(offer)];
    const more = { class: "offer", "aria-pressed": number === hand.chosen };
    const choice = button(
      `offer ${number} ${offer.word}`,
      () => (hand.chosen = number),
      more,
      ...face,
    );
    return strikable(choice, offer.word, striker(table));
  });
  const aim = offers[0]?.win_chance ? "your chance to win" : "the game's final score";
  const order = soft(
    `They are ranked by ${aim}, not by their own points: the tiles that a word leaves matter too.`,
  );
  return lines.length > 1 && h("section", "stack", h("h2", {}, "The best words"), order, ...lines);
}

/**
 * Shows the plan to the game's end. One that is not proved may offer a longer look.
 * @param {Table} table
 * @param {Advice} advice
 */
export function planView(table, { plan, proved, summary, area_worth, next_look }) {
  if (!plan.length) return null;
  const { work, game } = table;
  const steps = plan.map((step, at) =>
    item(
      soft(`${at + 1}`),
      turnView(step, game),
      strikeButton(step.word, striker(table)),
      gain(step),
    ),
  );
  const before = game.total > 0 && item(wide("So far"), points(figure(game.total)));
  const after = !!area_worth && item(wide(areaLabel(game)), gain({ worth: area_worth }));
  const label = proved ? "Proved best" : work ? "Best so far" : "Best found";
  const badge = h("span", proved ? "badge" : "badge rare", label);
  return h(
    "section",
    { class: "card stack", id: "plan" },
    row(h("h2", "grow", "The whole plan"), badge),
    soft(summary),
    next_look && !work && keepLooking(table),
    h("ol", "lines", before, ...steps, after),
  );
}
