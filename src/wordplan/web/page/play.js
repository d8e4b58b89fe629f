// The screen of a game in progress.

import { adviceView, planView, runnersUp } from "./advice.js";
import { call } from "./api.js";
import { boardView, placeName, tapMarks } from "./board.js";
import { attempt, button, counted, field, fileButton, form, h, input, sheet } from "./dom.js";
import { editCell } from "./editor.js";
import { askMarks, keypad, listenForLetters } from "./keypad.js";
import { Table } from "./table.js";

/** @import { Marking } from "./board.js" */
/** @import { Stage } from "./main.js" */

// After a tap the dock holds other buttons, which the second half of a double tap must not press.
const DOUBLE_TAP_MS = 350;

/** @param {Stage} stage @param {string} id */
export async function playScreen(stage, id) {
  const table = new Table(await call("GET", `/games/${id}`), stage.left, () =>
    stage.show(...screen(table)),
  );
  const { left: signal } = stage;
  stage.onFile = (file) => table.look(file);
  listenForLetters(signal, (key) => table.press(key));
  addEventListener("focus", () => table.refresh().catch(() => {}), { signal });
  addEventListener("keydown", (event) => shortcut(table, event), { signal });
  let quietUntil = 0;
  const onTap = (/** @type {MouseEvent} */ event) => {
    if (!event.detail || !(event.target instanceof Element) || !event.target.closest(".dock"))
      return;
    if (event.timeStamp < quietUntil) event.stopPropagation();
    else if (event.target.closest("[data-moves]")) quietUntil = event.timeStamp + DOUBLE_TAP_MS;
  };
  addEventListener("click", onTap, { signal, capture: true });
  table.become(table.game);
}

/** @param {Table} table @param {KeyboardEvent} event */
function shortcut(table, event) {
  if (document.querySelector("dialog[open]") || event.repeat) return;
  if (event.key === "Escape") table.reset();
  if (
    event.key === "Enter" &&
    event.target instanceof Element &&
    event.target.matches("main, body")
  ) {
    attempt(() =>
      /** @type {HTMLElement | null} */ (document.querySelector(".dock .primary"))?.click(),
    );
  }
}

/** @param {Table} table */
function screen(table) {
  const { game, advice, sketch, asked } = table;
  const board = sketch
    ? sketch.view(table.draw)
    : boardView(
        game,
        (place) => markings(table, place),
        (place) => tap(table, place),
      );
  const side =
    asked || sketch
      ? []
      : [
          adviceView(table),
          advice && planView(table, advice),
          runnersUp(table),
          bearsView(table),
          tools(table),
        ];
  return [
    h("h1", "unseen", "Play"),
    h(
      "div",
      "split",
      h("div", "stack", standing(table), board, table.news && newsView(table)),
      h(
        "div",
        "stack",
        ...game.notes.map((note) => h("p", "note", note)),
        ...side,
        h("div", "dock stack", ...dock(table)),
      ),
    ),
  ];
}

/** @param {Table} table */
function newsView(table) {
  const forgive = () => table.send({ do: "forgive", word: table.struck });
  return h(
    "div",
    "row",
    h("p", { class: "soft grow", id: "news" }, table.news),
    table.struck && button("Bring it back", forgive, { class: "quiet" }),
  );
}

/** @param {Table} table */
function standing({ game }) {
  const more = [
    game.final_points !== game.points && `${game.final_points} with percents`,
    game.target !== null && `target ${game.target}`,
    game.turns_left !== null && `time for ${counted(game.turns_left, "word")}`,
  ];
  return h(
    "p",
    { id: "standing" },
    h("b", {}, counted(game.points, "point")),
    h("span", "soft", ["", ...more.filter(Boolean)].join(" · ")),
  );
}

/** @param {Table} table @param {number} place @returns {Marking[]} */
function markings(table, place) {
  const { asked, aiming, spelling, offer } = table;
  const aim = { kind: "aimed", says: "aim the bear here" };
  if (asked) return askMarks(asked, table.typed, place);
  if (aiming) return aiming.places.includes(place) ? [aim] : [];
  if (table.fixing) return [];
  if (spelling.length)
    return tapMarks(
      spelling.map((one) => ({ place: one })),
      place,
    );
  return [
    ...tapMarks(offer?.taps ?? [], place),
    ...(offer?.aims.includes(place) ? [aim] : []),
    ...(table.advice?.obstacle.includes(place) && !offer?.aims.length
      ? [{ kind: "stuck", says: "cannot all be saved" }]
      : []),
  ];
}

/** @param {Table} table @param {number} place */
function tap(table, place) {
  const { game, aiming, spelling } = table;
  if (table.asked) return;
  if (aiming) return table.aim(aiming.bear, [...aiming.places, place]);
  if (table.fixing || game.cells[place].kind !== "tile") {
    return editCell(game.cells[place], placeName(place, game.width), (cell) =>
      table.send({ do: "fix", place, cell }),
    );
  }
  table.spelling = spelling.includes(place)
    ? spelling.filter((other) => other !== place)
    : [...spelling, place];
  table.draw();
}

/** @param {Table} table */
function dock(table) {
  const { game, asked, aiming, sketch, spelling, offer } = table;
  const moves = { "data-moves": true };
  const primary = { class: "primary grow", "data-key": "primary", ...moves };
  const cancel = button("Cancel", () => table.reset());
  const undo = button("Undo", () => table.send({ do: "undo" }), {
    disabled: !game.can_undo,
    ...moves,
  });
  const shot = fileButton("Screenshot", "image/*", (file) => table.look(file));
  const refuse = (/** @type {string} */ word) =>
    button("Refused", () => table.send({ do: "reject", word }), {
      disabled: !word,
      "aria-label": "Refused by the game",
      ...moves,
    });

  if (sketch)
    return [
      h(
        "div",
        "row",
        cancel,
        button("Use this board", () => table.see(sketch), primary),
      ),
    ];
  if (asked) {
    const loose = [
      button("Done", () => table.sendLetters(), primary),
      button("No more will come", () => table.sendLetters(true)),
    ];
    return [
      h(
        "p",
        { id: "asking" },
        asked.length
          ? `Type ${counted(asked.length, "new letter")}, as numbered.`
          : `New letters: ${table.typed.join(" ")}`,
      ),
      keypad((key) => table.press(key)),
      !asked.length && h("div", "row", ...loose),
      table.pending ? cancel : h("div", "row even", undo, refuse(game.words.at(-1) ?? ""), shot),
    ];
  }
  if (aiming)
    return [
      h(
        "div",
        "row",
        h(
          "p",
          "grow",
          aiming.places.length ? "Now tap the other cell." : "Tap the cell to aim at.",
        ),
        cancel,
      ),
    ];
  if (table.fixing) return [h("div", "row", h("p", "grow", "Tap the cell to correct."), cancel)];
  if (spelling.length) {
    const word = spelling.map((place) => game.cells[place].letters).join("");
    return [
      h(
        "div",
        "row",
        cancel,
        button(
          `Played ${word}`,
          () => table.send({ do: "spell", word, places: spelling }),
          primary,
        ),
      ),
    ];
  }
  const main =
    table.advice && !offer
      ? h("a", { class: "button primary", href: `#/review/${game.id}` }, "Review the game")
      : button(
          offer?.word ? `Played ${offer.word}` : "Done it",
          () => table.send({ do: "play", turn: offer?.turn }),
          { ...primary, disabled: !offer },
        );
  return [main, h("div", "row even", undo, refuse(offer?.word ?? ""), shot)];
}

/** @param {Table} table */
function bearsView(table) {
  const lines = table.game.bears.map((bear, number) =>
    h(
      "li",
      {},
      h("span", "grow", bear.name || `Bear ${number + 1}`, h("small", {}, bear.power)),
      bear.added > 0 && h("span", "points", `+${bear.added}`),
      bear.aims !== null &&
        button("Use", () => (scrollTo(0, 0), table.aim(number)), {
          "aria-label": `Use ${bear.name || bear.power}`,
        }),
    ),
  );
  return lines.length > 0 && h("section", "card", h("h2", {}, "Bears"), h("ul", "lines", ...lines));
}

/** @param {Table} table */
function tools(table) {
  /** @param {string} title @param {string} label @param {string} type @param {(value: string) => Record<string, unknown>} move */
  const ask = (title, label, type, move) => () =>
    sheet(title, (close) => {
      const box = input("", () => {}, { type, required: true, autofocus: true });
      const submit = async () => {
        await table.send(move(box.value));
        close();
      };
      return [form(submit, "stack", field(label, box), h("button", "primary", "Record it"))];
    });
  const fix = () => {
    table.reset();
    table.fixing = true;
    table.draw();
    scrollTo(0, 0);
  };
  return h(
    "section",
    "stack",
    h("p", "soft", "For a word of your own, tap its tiles, or type it."),
    h(
      "div",
      "fields",
      button(
        "Type my word",
        ask("My own word", "The word that you played", "text", (word) => ({ do: "spell", word })),
      ),
      button("Fix a cell", fix),
      button(
        "Fix the score",
        ask("The score", "Points so far", "number", (points) => ({
          do: "score",
          points: Number(points),
        })),
      ),
      h("a", { class: "button", href: `#/review/${table.game.id}` }, "Review so far"),
    ),
  );
}
