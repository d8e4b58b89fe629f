// Correcting a board, a cell at a time.

import { call } from "./api.js";
import { boardView, placeName } from "./board.js";
import { button, counted, field, form, h, input, sentence, sheet } from "./dom.js";

/** @import { CellView, Draft } from "wordplan-api" */
/** @import { Marking } from "./board.js" */

const TIMERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];
const OTHERS = {
  Hidden: "?",
  Cleared: "@",
  Stone: "#",
  Star: "*",
  "No cell": ".",
  Sun: "?sun",
  Moon: "?moon",
  Egg: "?egg",
  Dice: "?dice",
  Megaphone: "?megaphone",
  Bulb: "?bulb",
  Key: "?key",
  Lock: "?lock",
  Skull: "?1",
};

/** One tap here finishes. @param {CellView} cell @param {string} where @param {(text: string) => unknown} chosen */
export function editCell(cell, where, chosen, mayOpen = false) {
  sheet(`Cell at ${where}`, (close) => {
    const choose = async (/** @type {string} */ text) => {
      await chosen(text);
      close();
    };
    const key = (/** @type {string} */ label, /** @type {string} */ text) =>
      button(label, () => choose(text));
    const ice = cell.kind === "ice" ? "~" : "";
    const timed = (/** @type {number} */ timer) =>
      cell.text.replace(/^\*/, "?").replace(/\d*(!?)$/, `${timer}$1`);
    const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((x) =>
      key(x === "Q" ? "QU" : x, ice + x),
    );
    let typed = cell.text;
    return [
      h("div", { class: "palette", role: "group", "aria-label": "Letter" }, ...letters),
      !/^[@#.]/.test(cell.text) &&
        h(
          "div",
          { class: "palette", role: "group", "aria-label": "Timer" },
          ...TIMERS.map((x) => key(String(x), timed(x))),
        ),
      h(
        "div",
        { class: "palette named", role: "group", "aria-label": "Other cells" },
        ...Object.entries(OTHERS).map(([label, text]) => key(label, text)),
        cell.letters && (ice ? key("Thawed", cell.text.slice(1)) : key("Iced", `~${cell.text}`)),
        mayOpen && key("Open", "+"),
        key("It is right", cell.text),
      ),
      form(
        () => choose(typed),
        "fields",
        field(
          "Or in our notation",
          input(typed, (value) => (typed = value)),
        ),
        h("button", {}, "Set"),
      ),
    ];
  });
}

/** A board not yet in a game, and the picture that it came from. */
export class Sketch {
  /** @param {Draft} draft @param {Blob} [picture] @param {boolean} corrected */
  constructor(draft, picture, corrected = false) {
    this.draft = draft;
    this.picture = picture;
    this.corrected = corrected;
  }

  /** @param {Blob} picture @param {string} [game] */
  static async read(picture, game) {
    return new Sketch(
      await call("POST", `/screenshots${game ? `?game=${game}` : ""}`, picture),
      picture,
    );
  }

  get unsure() {
    return this.draft.doubtful.length + this.draft.notes.length > 0;
  }

  /** @param {number} place @param {string} cell */
  async fix(place, cell) {
    const { text, doubtful, notes, look } = this.draft;
    /** @type {Draft} */
    const fixed = await call("POST", "/boards", { text, fix: { place, cell } });
    this.corrected ||= fixed.text !== text;
    this.draft = { ...fixed, notes, look, doubtful: doubtful.filter((other) => other !== place) };
  }

  /** The game matters more than the lesson, so this neither waits nor fails. */
  teach() {
    if (!this.picture || !this.corrected) return;
    call(
      "POST",
      `/screenshots/lessons?board=${encodeURIComponent(this.draft.text)}`,
      this.picture,
    ).catch(() => {});
  }

  /** @param {() => void} changed @param {(place: number) => Marking[]} more */
  view(changed, more = () => [], mayOpen = false) {
    const { cells, width, doubtful, notes } = this.draft;
    const doubt = { kind: "doubtful", order: "?", says: "doubtful" };
    const edit = (/** @type {number} */ place) =>
      editCell(
        cells[place],
        placeName(place, width),
        (cell) => this.fix(place, cell).then(changed),
        mayOpen,
      );
    return h(
      "div",
      "stack",
      boardView(this.draft, (place) => (doubtful.includes(place) ? [doubt] : more(place)), edit),
      doubtful.length
        ? h(
            "p",
            "note",
            `Check ${counted(doubtful.length, "ringed cell")}. A correction teaches the reader.`,
          )
        : h("p", "soft", "Tap any cell to change it."),
      ...notes.map((note) => h("p", "note", sentence(note))),
    );
  }
}
