// The screen of a game in progress.

import { adviceView, planView, runnersUp } from "./advice.js";
import { call } from "../../core/page/api.js";
import { loadRoster } from "./bears.js";
import { boardView, tapMarks } from "../../core/page/board.js";
import { button, card, fileButton, link, primary, undoButton } from "../../core/page/controls.js";
import { counted, dotted, figure, h, sentence } from "../../core/page/dom.js";
import { DIE_FACES, editCell } from "./editor.js";
import { checkWord, hintButton, hintMarks, hintsView, listWords } from "./hints.js";
import { askMarks, keypad, untyped } from "../../core/page/keypad.js";
import { bearsView, guessView, toolsView } from "./play-tools.js";
import { besideThePlanner } from "./practice.js";
import { askWord, playSheets } from "./questions.js";
import { sketchNotes, sketchView } from "./sketch.js";
import { draw } from "../../core/page/stage.js";
import { Table } from "./table.js";

/** @import { Marking } from "../../core/page/board.js" */
/** @import { Screen, View } from "../../core/page/stage.js" */

/** @param {AbortSignal} left @param {string} id @returns {Promise<Screen>} */
export async function playScreen(left, id) {
  const [game] = await Promise.all([
    call("GET", `/games/${id}`, undefined, left),
    loadRoster().catch(() => {}),
  ]);
  const table = new Table(game, left);
  // In the app a request would cut a long look short.
  const catchUp = () => table.work || table.refresh().then(draw, () => {});
  addEventListener("focus", catchUp, { signal: left });
  return {
    view: () => ({ top: standing(table), ...step(table) }),
    sheets: playSheets(table),
    onFile: game.practice ? undefined : (file) => table.look(file),
    shunsPictures: () => table.game.over,
    onKey: (key) => table.press(key),
  };
}

/** @param {Table} table */
function standing(table) {
  const { total, guessed, unscored, target, turns_left, over, undo } = table.game;
  const time = !over && turns_left && `time for about ${counted(turns_left, "word")}`;
  const points = `${guessed ? "About " : ""}${counted(total, "point")}`;
  return [
    h("h1", "unseen", "Play"),
    h(
      "p",
      { id: "standing", class: "grow" },
      h("b", {}, unscored ? "Score not known" : points),
      h("small", {}, dotted(target !== null && `target ${figure(target)}`, time)),
    ),
    undoButton(table.halfDone ? "what you have begun" : undo, () => table.undo()),
  ];
}

/** What the player is doing now decides the board's marks, the pane and the dock. @param {Table} table @returns {View} */
function step(table) {
  const { sketch, aiming, fixing, spelling } = table.hand;
  if (sketch) {
    const dock = [cancel(table), primary("Use this board", () => table.see(sketch))];
    return { mode: "sketch", board: sketchView(sketch), pane: [sketchNotes(sketch)], dock };
  }
  if (table.asked) return typingLetters(table, table.asked);
  if (table.rolling) return placingDice(table);
  if (aiming) return aimingBear(table, aiming.bear, aiming.places);
  if (fixing) return fixingCell(table);
  return spelling.length ? spellingWord(table) : choosingWord(table);
}

const AIM = { kind: "aimed", says: "aim the bear here" };

const cancel = (/** @type {Table} */ table) => button("Cancel", () => table.reset());

const screenshot = (/** @type {Table} */ table) =>
  fileButton("Screenshot", "image/*", (file) => table.look(file));

/** @param {Table} table @param {string} word */
const refused = (table, word) =>
  button("Refused", () => table.send({ do: "reject", word }), {
    class: "quiet",
    "data-key": `refuse ${word}`,
    "aria-label": "Refused by the game",
  });

const news = (/** @type {Table} */ { hand }) =>
  h("p", { class: "soft grow", id: "news" }, hand.news);

/** @param {Table} table @param {number[]} asked @returns {View} */
function typingLetters(table, asked) {
  const { game, hand } = table;
  const [missing, word] = [untyped(asked, hand.typed).length, !hand.pending && game.words.at(-1)];
  const retype = (/** @type {number} */ place) => asked.length > 0 && delete hand.typed[place];
  const loose = h(
    "div",
    "row",
    h("p", "grow", `New letters: ${Object.values(hand.typed).join(" ")}`),
    button("No more will come", () => table.sendLetters(true)),
  );
  return {
    mode: "letters",
    board: boardView(game, (place) => askMarks(asked, hand.typed, place), retype),
    pane: [
      !asked.length && loose,
      h("div", { class: "row", id: "asking" }, news(table), word && refused(table, word)),
    ],
    keys: keypad((key) => table.press(key)),
    dock: [
      hand.pending ? cancel(table) : screenshot(table),
      missing
        ? primary(`Type ${counted(missing, "new letter")}`)
        : primary(
            asked.length ? "Send the letters" : "Done",
            !table.busy && (() => table.sendLetters()),
          ),
    ],
  };
}

/** @param {Table} table @returns {View} */
function placingDice(table) {
  const { game, hand, diceCount } = table;
  const last = hand.dice.at(-1);
  const wantsFace = !!last && (!last.shows || hand.dice.length === diceCount);
  // Until the player says where it is, a die is drawn nowhere.
  const cells = game.cells.map((cell, place) => {
    const die = hand.dice.find((one) => one.place === place);
    if (die) return { kind: "dice", letters: "", timer: die.shows };
    return cell.kind === "dice" ? { kind: "hidden", letters: "" } : cell;
  });
  const fits = (/** @type {number} */ place) =>
    game.cells[place].kind === "dice" || game.cells[place].text === "?";
  const marks = (/** @type {number} */ place) => [
    ...(place === last?.place ? [{ kind: "asked next", says: "the die is here" }] : []),
    ...(fits(place) ? [] : [{ kind: "idle" }]),
  ];
  const which =
    diceCount > 1 ? `die ${hand.dice.length + Number(!wantsFace)} of ${diceCount}` : "the die";
  const faces = DIE_FACES.map((face) =>
    button(String(face), () => table.faceDie(face), { disabled: !wantsFace }),
  );
  return {
    mode: "dice",
    board: boardView(
      { cells, width: game.width },
      marks,
      (place) => fits(place) && table.placeDie(place),
    ),
    pane: [
      h("h2", { id: "rolling" }, `Where is ${which} now, and what does it show?`),
      news(table),
    ],
    keys: h("div", { class: "row even", role: "group", "aria-label": "The die shows" }, ...faces),
    dock: [screenshot(table), primary(wantsFace ? "Tap its number" : "Tap its cell")],
  };
}

/** @param {Table} table @param {number} bear @param {number[]} places @returns {View} */
function aimingBear(table, bear, places) {
  const { name, power } = table.game.bears[bear];
  const marks = (/** @type {number} */ place) => (places.includes(place) ? [AIM] : []);
  return {
    mode: "aiming",
    board: boardView(table.game, marks, (place) => table.aim(bear, [...places, place])),
    pane: [card(name || "Your bear", h("p", "soft", power))],
    dock: [cancel(table), primary(places.length ? "Tap the other cell" : "Tap the cell to aim at")],
  };
}

/** @param {Table} table @returns {View} */
function fixingCell(table) {
  const { game } = table;
  return {
    mode: "fixing",
    board: boardView(
      game,
      () => [],
      (place) => editCell(game.cells[place], place),
    ),
    pane: [h("p", "soft", "Make the board match your game. Undo takes a correction back.")],
    dock: [cancel(table), primary("Tap the cell to fix")],
  };
}

/** A tile joins the player's own word, or leaves it. In a real game any other cell can be corrected. @param {Table} table @param {number} place */
function tap(table, place) {
  const [{ spelling }, cell] = [table.hand, table.game.cells[place]];
  if (cell.kind !== "tile") return spelling.length || table.game.practice || editCell(cell, place);
  const others = spelling.filter((other) => other !== place);
  table.reset({ spelling: spelling.includes(place) ? others : [...spelling, place] });
}

/** @param {Table} table @returns {View} */
function spellingWord(table) {
  const [{ game }, places] = [table, table.hand.spelling];
  const word = places.map((place) => game.cells[place].letters).join("");
  const taps = places.map((place) => ({ place }));
  const { hints } = table.hand;
  const how = h("p", "soft", "Tap its tiles in order; tap one again to take it out.");
  const help = h(
    "div",
    "fields",
    button("Any good?", () => checkWord(table, word, places), { disabled: word.length < 2 }),
    button("List words", () => listWords(table, places)),
  );
  return {
    mode: "spelling",
    board: boardView(
      game,
      (place) => [...tapMarks(taps, place), ...hintMarks(hints, place)],
      (place) => tap(table, place),
    ),
    pane: [h("section", "card stack", h("h2", "word", word), help, how), hintsView(hints)],
    dock: [
      cancel(table),
      primary(
        table.playLabel(word),
        word.length > 1 && (() => table.send({ do: "spell", word, places })),
      ),
    ],
  };
}

/** @param {Table} table @returns {View} */
function choosingWord(table) {
  const { game, advice, offer, hand } = table;
  const stuck = (!offer?.aims.length && advice?.obstacle) || [];
  /** @param {number} place @returns {Marking[]} */
  const marks = (place) => [
    ...tapMarks(offer?.taps ?? [], place),
    ...(offer?.aims.includes(place) ? [AIM] : []),
    ...(offer ? [] : hintMarks(hand.hints, place)),
    ...(stuck.includes(place) ? [{ kind: "stuck", says: "cannot all be saved" }] : []),
  ];
  return {
    mode: `choosing ${game.revision}`,
    board: boardView(game, marks, (place) => tap(table, place)),
    pane: [
      hand.news && h("div", "row", news(table)),
      game.guessed && guessView(table),
      adviceView(table, !game.practice && offer?.word && refused(table, offer.word)),
      advice && besideThePlanner(game, advice),
      hintsView(hand.hints),
      game.notes.length > 0 &&
        h("div", "stack", ...game.notes.map((note) => h("p", "note", sentence(note)))),
      advice && planView(table, advice),
      runnersUp(table),
      bearsView(table),
      toolsView(table),
    ],
    dock: [
      game.practice ? !game.over && button("Type a word", askWord) : screenshot(table),
      mainButton(table),
    ],
  };
}

/** @param {Table} table */
function mainButton(table) {
  const { game, advice, offer, work } = table;
  if (offer) {
    const alone = game.practice ? "Use the bear" : "Done it";
    const play = () => table.send({ do: "play", turn: offer.turn });
    return primary(offer.word ? table.playLabel(offer.word) : alone, play);
  }
  if (table.hinting) return hintButton(table);
  if (advice && !game.over) return primary("End the game", () => table.send({ do: "end" }));
  if (advice) return link("Review the game", `#/review/${game.id}`, "primary");
  return work ? primary("Thinking…") : primary("Ask for advice", () => table.think());
}
