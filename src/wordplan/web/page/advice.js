// Showing the advice: the word, the runners-up, and the plan.

import { call } from "./api.js";
import { placeName } from "./board.js";
import { button, h, sentence } from "./dom.js";

/** @import { Advice, Offer } from "wordplan-api" */
/** @import { Table } from "./table.js" */

const LONG_LOOK = 60; // seconds

const rare = (/** @type {{ rare: boolean }} */ turn) =>
  turn.rare && h("span", "badge rare", "rare");

/** @param {Offer} offer */
function outlook(offer) {
  const parts = [
    offer.win_chance && `${offer.win_chance} to win`,
    offer.clear_chance && `${offer.clear_chance} to clear`,
    offer.expected !== null && `ends near ${offer.expected}`,
    offer.note,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Table} table */
export function adviceView(table) {
  const { advice, offer } = table;
  if (!advice) {
    const again = button("Ask for advice", () => table.think());
    return h("section", "card", table.work ? h("p", "word soft", "Thinking…") : again);
  }
  if (!offer)
    return h("section", "card stack", h("h2", "word", "Game over"), h("p", {}, advice.summary));
  const taps = offer.taps.map(
    (tap) => `${tap.letters} at ${placeName(tap.place, table.game.width)}`,
  );
  return h(
    "section",
    { class: "card", id: "advice", "aria-label": "Advice" },
    ...offer.first.map((use) => h("p", "note", sentence(`first ${use}`))),
    h(
      "div",
      "row",
      h("h2", `word grow ${offer.word.length > 10 ? "long" : ""}`, offer.word || "Use the bear"),
      offer.word && h("span", "points large", `+${offer.points}`),
    ),
    h("p", "soft", rare(offer), " ", [outlook(offer), offer.shares].filter(Boolean).join(" · ")),
    taps.length > 0 && h("p", "unseen", `Tap ${taps.join("; ")}.`),
  );
}

/** @param {Table} table */
export function runnersUp(table) {
  const offers = table.advice?.offers ?? [];
  const line = (/** @type {Offer} */ offer, /** @type {number} */ number) => {
    const onclick = () => {
      table.chosen = number;
      table.reset();
      scrollTo(0, 0);
    };
    const first = offer.first.map((use) => h("small", {}, `first ${use}`));
    return h(
      "button",
      {
        type: "button",
        class: "offer",
        "aria-pressed": number === table.chosen,
        "data-key": `offer ${number}`,
        onclick,
      },
      h("span", "grow", `${offer.word} `, rare(offer), ...first, h("small", {}, outlook(offer))),
      h("span", "points", `+${offer.points}`),
    );
  };
  return (
    offers.length > 1 &&
    h(
      "section",
      { class: "stack", id: "offers" },
      h("h2", {}, "The best words"),
      ...offers.map(line),
    )
  );
}

/** @param {Table} table @param {Advice} advice */
export function planView(table, advice) {
  if (!advice.plan.length) return null;
  const { work } = table;
  const steps = advice.plan.map((step, number) =>
    h(
      "li",
      {},
      h("span", "soft", String(number + 1)),
      h(
        "span",
        "grow",
        h("b", {}, `${step.word} `),
        rare(step),
        ...step.first.map((use) => h("small", {}, `first ${use}`)),
      ),
      h("span", "points", `+${step.points}`),
    ),
  );
  const looking =
    work &&
    h(
      "div",
      "row",
      h("p", { class: "grow soft", id: "progress" }, work.progress || "Looking…"),
      button("Stop", () => work.name && call("DELETE", `/work/${work.name}`)),
    );
  return h(
    "section",
    { class: "card stack", id: "plan" },
    h(
      "div",
      "row",
      h("h2", "grow", "The whole plan"),
      h(
        "span",
        `badge ${advice.proved ? "" : "rare"}`,
        advice.proved ? "Proved best" : "Best found",
      ),
    ),
    h("p", "soft", advice.summary),
    !advice.proved && (looking ?? button("Keep looking", () => table.think(LONG_LOOK))),
    h("ol", "lines", ...steps),
  );
}
