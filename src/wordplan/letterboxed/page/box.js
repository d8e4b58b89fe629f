// The box, drawn with as much of the chain as the player may see.

import { h, svg } from "../../core/page/dom.js";

// In the drawing's own units, from its centre: to a side, and from there out to its letters.
const [TO_SIDE, TO_LETTER, EXTENT] = [100, 25, 145];

/** Gives each letter's dot and the place of its label. The sides go round from the top, and each
 * reads from left to right or from top to bottom, as in the game. @param {string[]} sides */
function places(sides) {
  const corners = Math.max(sides.length, 3);
  // A triangle's corners would stick out of the drawing, so it is smaller.
  const reach = corners === 3 ? TO_SIDE * 0.65 : TO_SIDE;
  const half = reach * Math.tan(Math.PI / corners);
  const letters = sides.flatMap((side, number) => {
    const angle = (2 * Math.PI * number) / sides.length;
    const [outX, outY] = [Math.sin(angle), -Math.cos(angle)];
    const forwards = 2 * number < sides.length ? 1 : -1;
    /** @param {number} out @param {number} along from -1 to 1 */
    const at = (out, along) => [outX * out - outY * half * along, outY * out + outX * half * along];
    return [...side].map((letter, count, all) => {
      const along = forwards * ((2 * count + 1) / all.length - 1);
      const [dot, label] = [at(reach, along), at(reach + TO_LETTER, along)];
      return { letter, dot, label, edge: [at(reach, -1), at(reach, 1)] };
    });
  });
  return new Map(letters.map((one) => [one.letter, one]));
}

/** Draws the box. The last of the `words` stands out from those before it.
 * @param {string[]} sides @param {string[]} words whole words, or the beginning of the last */
export function boxView(sides, words) {
  const [letters, used] = [places(sides), words.join("")];
  const line = (/** @type {number[][]} */ points, /** @type {string} */ kind) =>
    svg("polyline", { class: kind, points: points.join(" ") });
  const paths = words.map((word, number) =>
    line(
      [...word].map((letter) => letters.get(letter)?.dot ?? [0, 0]),
      number === words.length - 1 ? "path latest" : "path",
    ),
  );
  const marks = [...letters.values()].map(({ letter, dot: [cx, cy], label: [x, y] }) => {
    const state = [used.includes(letter) && "used", used.endsWith(letter) && "last"];
    return svg(
      "g",
      { class: ["letter", ...state].filter(Boolean).join(" ") },
      svg("circle", { cx, cy, r: 7 }),
      svg("text", { x, y }, letter.toUpperCase()),
    );
  });
  const about = `A box with the sides ${sides.join(", ").toUpperCase()}`;
  const viewBox = [-EXTENT, -EXTENT, 2 * EXTENT, 2 * EXTENT].join(" ");
  const edges = [...letters.values()].map(({ edge }) => line(edge, "side"));
  const drawing = svg(
    "svg",
    { viewBox, role: "img", "aria-label": about },
    ...edges,
    ...paths,
    ...marks,
  );
  return h("div", "tray letter-box", drawing);
}
