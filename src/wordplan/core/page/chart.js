// A bar chart of the points that a player lost. The list under it has the same figures, for a
// screen reader.

import { h } from "./dom.js";

const SMALLEST_SCALE = 5; // points, so that a trifle does not look tall

/**
 * Draws a numbered bar for each turn or game.
 * @param {{ lost: number, costly?: boolean }[]} bars
 * @param {string} each says what one bar stands for
 */
export function chart(bars, each, decimals = 0) {
  const most = Math.max(SMALLEST_SCALE, ...bars.map((bar) => bar.lost));
  const columns = bars.map(({ lost, costly }, number) => {
    const style = `--share: ${Math.max(lost, 0) / most};`;
    const bar = h("div", { class: costly ? "bar costly" : "bar", style });
    return h("div", {}, h("b", {}, lost.toFixed(decimals)), bar, String(number + 1));
  });
  const label = `A bar for each ${each}. The list below has the figures.`;
  return h("div", { class: "chart", role: "img", "aria-label": label }, ...columns);
}
