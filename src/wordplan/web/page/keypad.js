// Typing the letters of new tiles, on our own keys: a phone's keyboard would hide the board.

import { attempt, button, h } from "./dom.js";

/** @import { Marking } from "./board.js" */

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/** @param {(key: string) => unknown} pressed with a letter, or "" to take one back */
export function keypad(pressed) {
  const back = button("⌫", () => pressed(""), {
    class: "wide",
    "aria-label": "Take back a letter",
  });
  const rows = ROWS.map((row) =>
    h("div", "keys", ...[...row].map((key) => button(key, () => pressed(key)))),
  );
  rows[2].append(back);
  return h("div", { class: "stack", role: "group", "aria-label": "Letters" }, ...rows);
}

/** The same from a real keyboard. @param {AbortSignal} signal @param {(key: string) => unknown} pressed */
export function listenForLetters(signal, pressed) {
  addEventListener(
    "keydown",
    (event) => {
      const elsewhere =
        event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (/^\p{L}$/u.test(event.key)) attempt(() => pressed(event.key.toUpperCase()));
      if (event.key === "Backspace") attempt(() => pressed(""));
    },
    { signal },
  );
}

/** @param {number[]} asked @param {string[]} typed @param {number} place @returns {Marking[]} */
export function askMarks(asked, typed, place) {
  const number = asked.indexOf(place);
  if (number < 0) return [];
  const kind = number === typed.length ? "asked next" : "asked";
  return [
    { kind, letters: typed[number], order: String(number + 1), says: `new letter ${number + 1}` },
  ];
}
