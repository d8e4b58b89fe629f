// Getting a board in, and saying what the level is.

import { Refusal, call, newId } from "./api.js";
import { teamView } from "./bears.js";
import {
  announce,
  button,
  complain,
  counted,
  field,
  fileButton,
  form,
  h,
  input,
  recalled,
  remember,
  select,
} from "./dom.js";
import { Sketch } from "./editor.js";
import { askMarks, keypad, listenForLetters } from "./keypad.js";

/** @import { BearView, Draft } from "wordplan-api" */
/** @import { Stage } from "./main.js" */

const GAMES = [
  ["alphabear2", "Alphabear 2"],
  ["alphabear1", "Alphabear 1"],
];
const VOCABULARIES = [
  ["all", "Every word"],
  ["broad", "Broad"],
  ["common", "Common"],
  ["everyday", "Everyday"],
];
const SIDES = Array.from({ length: 10 }, (_, n) => [String(n + 3)]);

/** @param {Stage} stage */
export async function startScreen(stage) {
  const settings = recalled("settings", {
    game: "alphabear2",
    vocabulary: "all",
    target: "",
    seconds: "",
    new_timer: "",
    rows: "7",
    columns: "7",
    bears: /** @type {string[]} */ ([]),
  });
  const kept = recalled("draft", {
    draft: /** @type {Draft | null} */ (null),
    typed: /** @type {string[]} */ ([]),
  });
  const id = newId();
  /** @type {BearView[]} */
  let roster = await call("GET", "/bears").catch((error) => (complain(error.message), []));
  let sketch = kept.draft && new Sketch(kept.draft);
  let { typed } = kept;
  /** A picture in a look that the reader does not know. @type {Blob | undefined} */
  let unread;
  let [notation, points] = ["", ""];

  const team = () => settings.bears.filter((name) => roster.some((bear) => bear.name === name));
  const asked = () =>
    sketch?.draft.cells.flatMap((cell, place) => (cell.kind === "opening" ? [place] : [])) ?? [];

  /** @param {Sketch | null} next */
  function take(next) {
    [sketch, typed] = [next, []];
    complain();
    draw();
    announce(
      next ? `Board ready, with ${counted(next.draft.doubtful.length, "doubtful cell")}.` : "",
    );
  }

  /** @param {string} text */
  async function takeText(text) {
    take(new Sketch(await call("POST", "/boards", { text }), unread, true));
  }

  stage.onFile = async (file) => {
    unread = undefined;
    try {
      take(await Sketch.read(file));
    } catch (error) {
      if (!(error instanceof Refusal && error.message.includes("no Alphabear board"))) throw error;
      unread = file;
      take(null);
      complain(`${error.message}. If there is one, enter it below, and its look will be learned`);
    }
  };

  /** @param {string} key */
  function press(key) {
    typed = (key ? [...typed, key] : typed.slice(0, -1)).slice(0, asked().length);
    if (asked().length) draw();
  }
  listenForLetters(stage.left, press);

  async function start() {
    const number = (/** @type {string} */ text) => (text ? Number(text) : null);
    const own = JSON.parse(sketch?.draft.text ?? "{}");
    await call("PUT", `/games/${id}`, {
      board: sketch?.draft.text,
      letters: typed.join(" "),
      game: own.game ?? settings.game,
      vocabulary: settings.vocabulary,
      bears: team(),
      target: number(settings.target),
      seconds: number(settings.seconds),
      new_timer: number(settings.new_timer),
      points: number(points),
    });
    if (sketch && typed.length && sketch.picture) {
      for (const [number, place] of asked().entries()) await sketch.fix(place, typed[number]);
    }
    sketch?.teach();
    remember("draft", {});
    location.hash = `#/game/${id}`;
  }

  async function tryExample() {
    /** @type {Draft} */
    const { text } = await call("GET", "/boards/example");
    await call("PUT", `/games/${id}`, { board: text, vocabulary: "common" });
    location.hash = `#/game/${id}`;
  }

  /** @param {Exclude<keyof typeof settings, "bears">} name */
  const setter = (name) => (/** @type {string} */ value) => {
    settings[name] = value;
    remember("settings", settings);
  };

  /** @param {string} label @param {"target" | "seconds" | "new_timer"} name @param {string} placeholder */
  const amount = (label, name, placeholder) =>
    field(
      label,
      input(settings[name], setter(name), {
        type: "number",
        inputmode: "numeric",
        min: 0,
        placeholder,
      }),
    );

  function ways() {
    const text = h(
      "textarea",
      {
        rows: 2,
        placeholder: "? ? * / C3 A3 T2 / @ @ #",
        spellcheck: "false",
        autocapitalize: "off",
      },
      notation,
    );
    text.oninput = () => (notation = text.value);
    return h(
      "div",
      "narrow stack",
      h("h1", {}, "The best word for your Alphabear board"),
      h(
        "section",
        "card drop stack",
        fileButton("Choose a screenshot", "image/*", (file) => stage.onFile?.(file), {
          class: "primary",
        }),
        h("p", "soft", "Or paste or drop one here."),
        button("Try an example", tryExample, { class: "quiet" }),
      ),
      form(
        () => takeText(`${settings.rows}x${settings.columns}`),
        "card stack",
        h("h2", {}, "Tap it in"),
        h(
          "div",
          "fields",
          field("Rows", select(SIDES, settings.rows, setter("rows"))),
          field("Columns", select(SIDES, settings.columns, setter("columns"))),
        ),
        h("button", {}, "Lay out the board"),
      ),
      form(
        () => takeText(notation),
        "card stack",
        h("h2", {}, "Type it"),
        field("Rows, tiles or a position file", text),
        h("button", {}, "Read the text"),
      ),
    );
  }

  function level() {
    return h(
      "div",
      "card stack",
      sketch?.draft.look === "alphabear1" &&
        settings.game !== "alphabear1" &&
        h("p", "soft", "This looks like Alphabear 1. Choose that game for its scoring."),
      h(
        "div",
        "fields",
        field("Game", select(GAMES, settings.game, setter("game"))),
        field("Vocabulary", select(VOCABULARIES, settings.vocabulary, setter("vocabulary"))),
        amount("Target", "target", "none"),
        amount("Seconds", "seconds", "untimed"),
        amount("New tiles' timer", "new_timer", "usual"),
        field(
          "Points so far",
          input(points, (value) => (points = value), { type: "number", min: 0, placeholder: "0" }),
        ),
      ),
      teamView(roster, team(), (now, chosen) => {
        [roster, settings.bears] = [now, chosen];
        remember("settings", settings);
        draw();
      }),
    );
  }

  function draw() {
    typed = typed.slice(0, asked().length);
    remember("draft", { draft: sketch?.draft ?? null, typed });
    if (!sketch) return stage.show(ways());
    const missing = asked().length - typed.length;
    const dock = missing
      ? [h("p", {}, `Type the open letters: ${missing} to go.`), keypad(press)]
      : [
          h(
            "div",
            "row",
            typed.length > 0 &&
              button("⌫", () => press(""), { "aria-label": "Take back a letter" }),
            button("Start", start, { class: "primary grow" }),
          ),
        ];
    stage.show(
      h(
        "div",
        "row",
        h("h1", "grow", "New game"),
        button("Another board", () => take(null), { class: "quiet" }),
      ),
      h(
        "div",
        "split",
        sketch.view(draw, (place) => askMarks(asked(), typed, place), true),
        h("div", "stack", level(), h("div", "dock stack", ...dock)),
      ),
    );
  }
  draw();
}
