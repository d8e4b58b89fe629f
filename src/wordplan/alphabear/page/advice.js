// Showing the advice: the word, the runners-up, and the plan.

import { call } from "../../core/page/api.js";
import { placeName } from "../../core/page/board.js";
import { button } from "../../core/page/controls.js";
import { dotted, figure, h, sentence } from "../../core/page/dom.js";

/** @import { Advice, Offer, PlanStep } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */
/** @import { Table } from "./table.js" */

const LONG_LOOK = 60; // seconds

const rare = (/** @type {Offer | PlanStep} */ turn) => turn.rare && h("span", "badge rare", "rare");

const worth = (/** @type {Offer | PlanStep} */ turn) =>
  h("span", "points", `+${figure(turn.worth)}`);

/** A word, and what to do with the bears before it. @param {Offer | PlanStep} turn @param {string} more */
const turnView = (turn, more = "") =>
  h(
    "span",
    "grow",
    h("b", {}, turn.word || "Use the bear"),
    " ",
    rare(turn),
    ...turn.first.map((use) => h("small", {}, `first ${use}`)),
    more && h("small", {}, more),
  );

/** @param {Offer} offer */
const outlook = (offer) =>
  dotted(
    offer.win_chance && `${offer.win_chance} to win`,
    offer.clear_chance && `${offer.clear_chance} to clear`,
    typeof offer.expected === "number" && `ends near ${figure(offer.expected)}`,
    offer.note,
  );

/** @param {Table} table @param {Child} refuse */
export function adviceView({ advice, offer, work, game }, refuse) {
  if (!offer) {
    const doing =
      game.practice && game.over
        ? "The planner is playing the same deal…"
        : "Finding the best word…";
    if (!advice)
      return work && h("section", "card row", h("span", "spinner"), h("p", "soft", doing));
    if (!game.over) return null;
    return h(
      "section",
      { class: "card", id: "over" },
      h("h2", "word", "Game over"),
      h("p", {}, advice.summary),
    );
  }
  const taps = offer.taps.map((tap) => `${tap.letters} at ${placeName(tap.place, game.width)}`);
  return h(
    "section",
    { class: "card", id: "advice", "aria-label": "Advice" },
    ...offer.first.map((use) => h("p", "note", sentence(`first ${use}`))),
    h(
      "div",
      "row",
      h("h2", `word grow ${offer.word.length > 9 ? "long" : ""}`, offer.word || "Use the bear"),
      offer.worth > 0 && worth(offer),
    ),
    h(
      "div",
      "row",
      h("p", "soft grow", rare(offer), " ", dotted(outlook(offer), offer.shares)),
      refuse,
    ),
    taps.length > 0 && h("p", "unseen", `Tap ${taps.join("; ")}.`),
  );
}

/** @param {Table} table */
export function runnersUp({ advice, hand }) {
  const lines = (advice?.offers ?? []).map((offer, number) =>
    button(
      `offer ${number} ${offer.word}`,
      () => (hand.chosen = number),
      { class: "offer", "aria-pressed": number === hand.chosen },
      turnView(offer, outlook(offer)),
      worth(offer),
    ),
  );
  return (
    lines.length > 1 &&
    h("section", { class: "stack", id: "offers" }, h("h2", {}, "The best words"), ...lines)
  );
}

/** @param {Table} table @param {Advice} advice */
export function planView(table, { plan, proved, summary }) {
  if (!plan.length) return null;
  const { work } = table;
  const steps = plan.map((step, number) =>
    h("li", {}, h("span", "soft", String(number + 1)), turnView(step), worth(step)),
  );
  const looking =
    work &&
    h(
      "div",
      "row",
      button("Stop", () => work.name && call("DELETE", `/work/${work.name}`)),
      h("span", "spinner"),
      h("p", { class: "grow soft", id: "progress" }, work.progress || "Looking…"),
    );
  return h(
    "section",
    { class: "card stack", id: "plan" },
    h(
      "div",
      "row",
      h("h2", "grow", "The whole plan"),
      h("span", proved ? "badge" : "badge rare", proved ? "Proved best" : "Best found"),
    ),
    h("p", "soft", summary),
    !proved && (looking ?? button("Keep looking", () => table.think(LONG_LOOK))),
    h("ol", "lines", ...steps),
  );
}
