// The screen of a game in progress.
//
// The *table* is one game as the screen holds it, and its *hand* is what the player has begun and
// not yet sent: see table.js. A *sketch* is a board that is being checked before it is used.

import { tapMarks } from "../../core/page/board.js";
import { button, card, link, primary, undoButton } from "../../core/page/controls.js";
import { counted, dotted, figure, h, sentence } from "../../core/page/dom.js";
import { askMarks, keypad, untyped } from "../../core/page/keypad.js";
import { fields, note, panel, row, small, soft, stack, wide } from "../../core/page/parts.js";
import { pictureButtons } from "../../core/page/pictures.js";
import { draw } from "../../core/page/stage.js";
import { adviceView, planView, runnersUp } from "./advice.js";
import { loadRoster } from "./bears.js";
import { explain, explanations } from "./cells.js";
import { editCell } from "./editor.js";
import { FACTS, gameBoard } from "./facts.js";
import { checkWord, hintButton, hintMark, hintsView, listWords } from "./hints.js";
import { bearsView, guessView, toolsView } from "./play-tools.js";
import { anotherButton, besideThePlanner } from "./practice.js";
import { askWord, playSheets } from "./questions.js";
import { sketchNotes, sketchView } from "./sketch.js";
import { practise, startAfresh, takeNextLevel } from "./start.js";
import { strikeButton, striker } from "./striking.js";
import { Table } from "./table.js";
import { tipView } from "./tips.js";
import { typeTile } from "./typing.js";

/** @import { Screen, View } from "../../core/page/stage.js" */

/**
 * Opens the screen on which a game is played. `left` is aborted when the player leaves it.
 * @param {AbortSignal} left @param {string} id @returns {Promise<Screen>}
 */
export async function playScreen(left, id) {
  const rosterLoaded = loadRoster().catch(() => {}); // a game goes on beside a damaged roster
  const table = await Table.open(id, left, rosterLoaded);
  // Another tab may have moved. During a solve this waits, since in the app a request would restart it.
  const catchUp = () => table.work || table.refresh().then(draw, () => {});
  addEventListener("focus", catchUp, { signal: left });
  return {
    view: () => ({ top: standing(table), ...step(table) }),
    sheets: playSheets(table),
    onFile: table.game.practice ? undefined : (file) => takeScreenshot(table, file),
    shunsPictures: () => table.game.over,
    onKey: (key) => (spells(table) && key !== "Escape" ? typeTile(table, key) : table.press(key)),
  };
}

/** Says whether typed letters spell the player's word. @param {Table} table */
const spells = ({ game, hand, busy }) => game.practice && !game.over && !hand.aiming && !busy;

/** Takes a screenshot of this game or, once it is over, of the next level. @param {Table} table @param {File} file */
const takeScreenshot = (table, file) => (table.game.over ? takeNextLevel(file) : table.look(file));

/** Draws the top line: the score, the target, the time, and Undo. @param {Table} table */
function standing(table) {
  const { total, guessed, unscored, target, turns_left, over, undo } = table.game;
  const time = !over && turns_left && `time for about ${counted(turns_left, "word")}`;
  const points = `${guessed ? "About " : ""}${counted(total, "point")}`;
  const score = h("b", {}, unscored ? "Score not known" : points);
  const aim = small(dotted(target !== null && `target ${figure(target)}`, time));
  return [
    h("h1", "unseen", "Play"),
    h("p", { id: "standing", class: "grow" }, score, aim),
    undoButton(table.halfDone ? "what you have begun" : undo, () => table.undo()),
  ];
}

/**
 * Chooses the board's marks, the pane and the dock, by what the player is doing now.
 * @param {Table} table
 * @returns {View}
 */
function step(table) {
  const { sketch, aiming, fixing, spelling } = table.hand;
  if (sketch) return checkingPicture(table, sketch);
  if (table.asked) return typingLetters(table, table.asked);
  if (table.rolling) return placingDice(table);
  if (aiming) return aimingBear(table, aiming.bear, aiming.places);
  if (fixing) return fixingCell(table);
  return spelling.length ? spellingWord(table) : choosingWord(table);
}

const AIM = { kind: "aimed", says: "aim the bear here" };

const cancel = (/** @type {Table} */ table) => button("Cancel", () => table.reset());

const screenshot = (/** @type {Table} */ table) =>
  pictureButtons((file) => takeScreenshot(table, file), "", "Screenshot");

/** Makes the button that strikes a word out. @param {Table} table @param {string} word */
const refused = (table, word) =>
  button("Strike out", () => table.send({ do: "reject", word }), {
    class: "quiet",
    "data-key": `refuse ${word}`,
    "aria-label": "Strike out the word that the game refused",
  });

const news = (/** @type {Table} */ { hand }) =>
  h("p", { class: "soft grow", id: "news" }, hand.news);

/**
 * Shows a pictured board that has doubts, or that seems to be another level's.
 * @param {Table} table
 * @param {import("./sketch.js").Sketch} sketch
 * @returns {View}
 */
function checkingPicture(table, sketch) {
  const [other, use] = [sketch.draft.another_game, () => table.see(sketch)];
  const afresh = () => (table.reset(), startAfresh(sketch));
  const warning = "This board does not follow from your game. It looks like another level.";
  return {
    mode: "sketch",
    board: sketchView(sketch),
    pane: [other && note(warning), sketchNotes(sketch), other && button("It is this game", use)],
    dock: [
      cancel(table),
      other ? primary("Start a new game", afresh) : primary("Use this board", use),
    ],
  };
}

/**
 * Asks for the letters of new tiles.
 * @param {Table} table
 * @param {number[]} asked is empty for loose tiles
 * @returns {View}
 */
function typingLetters(table, asked) {
  const { game, hand } = table;
  const [missing, word] = [untyped(asked, hand.typed).length, !hand.pending && game.words.at(-1)];
  const retype = (/** @type {number} */ place) =>
    asked.includes(place) ? delete hand.typed[place] : explain(game.cells[place]);
  const finish = button("No more will come", () => table.sendLetters(true));
  const send = primary(
    asked.length ? "Send the letters" : "Done",
    !table.busy && (() => table.sendLetters()),
  );
  return {
    mode: "letters",
    board: gameBoard(game, (place) => askMarks(asked, hand.typed, place), retype),
    pane: [
      !asked.length && row(wide(`New letters: ${Object.values(hand.typed).join(" ")}`), finish),
      h("div", { class: "row", id: "asking" }, news(table), word && refused(table, word)),
    ],
    keys: keypad((key) => table.press(key)),
    dock: [
      hand.pending ? cancel(table) : screenshot(table),
      missing ? primary(`Type ${counted(missing, "new letter")}`) : send,
    ],
  };
}

/** Asks where each die has gone, and what it shows. @param {Table} table @returns {View} */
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
  const marks = (/** @type {number} */ place) => [
    place === last?.place && { kind: "asked next", says: "the die is here" },
    !game.die_places.includes(place) && { kind: "idle" },
  ];
  const put = (/** @type {number} */ at) =>
    game.die_places.includes(at) ? table.placeDie(at) : explain(game.cells[at]);
  const number = hand.dice.length + Number(!wantsFace);
  const which = diceCount > 1 ? `die ${number} of ${diceCount}` : "the die";
  const faces = FACTS.timers.dice.map((face) =>
    button(`${face}`, () => table.faceDie(face), { disabled: !wantsFace }),
  );
  const question = h("h2", { id: "rolling" }, `Where is ${which} now, and what does it show?`);
  return {
    mode: "dice",
    board: gameBoard({ cells, width: game.width }, marks, put),
    pane: [question, news(table)],
    keys: h("div", { class: "row even", role: "group", "aria-label": "The die shows" }, ...faces),
    dock: [screenshot(table), primary(wantsFace ? "Tap its number" : "Tap its cell")],
  };
}

/**
 * Asks which cells a bear is to act on.
 * @param {Table} table
 * @param {number} bear
 * @param {number[]} places
 * @returns {View}
 */
function aimingBear(table, bear, places) {
  const { name, power } = table.game.bears[bear];
  const marks = (/** @type {number} */ place) => [places.includes(place) && AIM];
  return {
    mode: "aiming",
    board: gameBoard(table.game, marks, (place) => table.aim(bear, [...places, place])),
    pane: [card(name || "Your bear", soft(power))],
    dock: [cancel(table), primary(places.length ? "Tap the other cell" : "Tap the cell to aim at")],
  };
}

/** Asks which cell is wrong. @param {Table} table @returns {View} */
function fixingCell(table) {
  const edit = (/** @type {number} */ place) => editCell(table.game.cells[place], place);
  return {
    mode: "fixing",
    board: gameBoard(table.game, () => [], edit),
    pane: [soft("Make the board match your game. Undo takes a correction back.")],
    dock: [cancel(table), primary("Tap the cell to fix")],
  };
}

/**
 * Adds a tile to the player's own word, or takes it out. Any other cell says what it does, and in a
 * real game opens to be corrected.
 * @param {Table} table
 * @param {number} place
 */
function tap(table, place) {
  const [{ spelling }, cell] = [table.hand, table.game.cells[place]];
  if (cell.kind !== "tile")
    return spelling.length || table.game.practice ? explain(cell) : editCell(cell, place);
  if (table.game.over) return explain(cell);
  const others = spelling.filter((other) => other !== place);
  table.reset({ spelling: spelling.includes(place) ? others : [...spelling, place] });
}

/** Shows the word that the player is tapping in. @param {Table} table @returns {View} */
function spellingWord(table) {
  const [{ game }, { spelling: places, hints }] = [table, table.hand];
  const word = places.map((place) => game.cells[place].letters).join("");
  const taps = places.map((place) => ({ place }));
  const marks = (/** @type {number} */ place) => [...tapMarks(taps, place), hintMark(hints, place)];
  const play = word.length >= FACTS.shortest && (() => table.send({ do: "spell", word, places }));
  const how = soft("Tap its tiles in order; tap one again to take it out.");
  const special = new Set(places.flatMap((place) => explanations(game.cells[place])));
  const help = fields(
    button("Any good?", () => checkWord(table, word, places), { disabled: !play }),
    button("List words", () => listWords(table, places)),
  );
  return {
    mode: "spelling",
    board: gameBoard(game, marks, (place) => tap(table, place)),
    pane: [
      panel(h("h2", "word", word), ...[...special].map((text) => soft(text)), help, how),
      hintsView(table),
    ],
    dock: [cancel(table), primary(table.playLabel(word), play)],
  };
}

/**
 * Shows the advice, which is what the screen does between moves.
 * @param {Table} table
 * @returns {View}
 */
function choosingWord(table) {
  const { game, advice, offer, hand } = table;
  const strike = (/** @type {string} */ word) =>
    game.practice ? strikeButton(word, striker(table)) : refused(table, word);
  const stuck = (!offer?.aims.length && advice?.obstacle) || [];
  const marks = (/** @type {number} */ place) => [
    ...tapMarks(offer?.taps ?? [], place),
    offer ? offer.aims.includes(place) && AIM : hintMark(hand.hints, place),
    stuck.includes(place) && { kind: "stuck", says: "cannot all be saved" },
  ];
  return {
    mode: `choosing ${game.revision} ${hand.hints.length}`,
    board: gameBoard(game, marks, (place) => tap(table, place)),
    pane: [
      hand.news && row(news(table)),
      game.guessed && !game.unscored && guessView(table),
      adviceView(table, offer?.word && strike(offer.word)),
      game.unscored && guessView(table),
      advice && besideThePlanner(game, advice),
      hintsView(table),
      tipView(game),
      game.notes.length > 0 && stack(...game.notes.map((text) => note(sentence(text)))),
      advice && planView(table, advice),
      runnersUp(table),
      bearsView(table),
      toolsView(table),
    ],
    dock: [sideButton(table), mainButton(table)],
  };
}

/** Makes the harmless button that goes beside the main one. @param {Table} table */
function sideButton(table) {
  if (!table.game.practice) return screenshot(table);
  return table.game.over ? anotherButton(table.game, practise) : button("Type a word", askWord);
}

/** Makes the button for the next thing to do between moves. @param {Table} table */
function mainButton(table) {
  const { game, advice, offer, work } = table;
  if (offer) {
    const alone = game.practice ? "Use the bear" : "Done it";
    const play = () => table.send({ do: "play", turn: offer.turn });
    return primary(offer.word ? table.playLabel(offer.word) : alone, play);
  }
  if (table.hinting) return hintButton(table);
  if (advice && !game.over) return primary("End the game", () => table.send({ do: "end" }));
  if (game.over) return link("Review the game", `#/review/${game.id}`, "primary");
  return work ? primary("Thinking…") : primary("Ask for advice", () => table.think());
}
