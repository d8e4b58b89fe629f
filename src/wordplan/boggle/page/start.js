// Getting a board in: rolled, pictured, typed, or from an earlier round.
//
// A *round* is one board with all that the player has done on it. entry.js has the page's terms.

import {
  button,
  card,
  choiceField,
  field,
  form,
  primary,
  quiet,
  textArea,
} from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { panel, row, small, wide } from "../../core/page/parts.js";
import { pictureButtons, takePicture } from "../../core/page/pictures.js";
import { ask, complain, dropJob } from "../../core/page/stage.js";
import {
  FACTS,
  blankRound,
  everyRound,
  isAtTable,
  isBoxed,
  isPuzzle,
  lettersOf,
  playing,
  prefer,
  state,
  usual,
} from "./kept.js";
import { begin, beginOrResume, change, corrected, isNoBoard, upcoming } from "./round.js";
import { timed } from "./timer.js";

/** @import { BoggleView } from "wordplan-api" */
/** @import { Round } from "./kept.js" */
/** @import { View } from "../../core/page/stage.js" */

const UNREAD = "no grid of letters was found in that picture. Try one with the whole board in view";

/** Reads a board from a picture. @param {File} file */
export const takeFile = (file) => takePicture(file, () => complain(UNREAD));

/** Says which game the next board is from. @param {string} rules */
export function chooseGame(rules) {
  prefer({ rules });
  state.rules = rules;
  upcoming.gameChosen = true;
}

/** Leaves the round for the form. Its letters stay in the box to be corrected, if they may be seen. */
export function leaveRound(keepLetters = !state.round.timer) {
  dropJob();
  state.typing = true;
  if (!keepLetters && state.text === state.round.text) state.text = "";
}

/** Names the dice that a game is rolled with: the last that were chosen, if they are its own. @param {string} rules */
const diceFor = (rules) =>
  [usual.dice, ...Object.keys(FACTS.dice)].find((dice) => FACTS.dice_games[dice] === rules) ?? "";

/** Rolls a game's dice, and begins a round whose letters are covered. @param {string} game */
export async function roll(game) {
  /** @type {BoggleView} */
  const { text, rules } = await ask("Rolling…", "POST", "/boggle/rolls", { dice: diceFor(game) });
  await begin({ ...blankRound(text, rules), ...timed(rules) });
}

/**
 * Takes the typed letters. The round goes on if they are its own, or only correct its board.
 * @param {Partial<Round>} how has the fields that say whether the round is to be timed
 */
async function takeTyped(how) {
  const { text, rules, round } = state;
  const otherGame = rules !== round.rules;
  const afresh = otherGame || round.asksGame || isAtTable(round) || how.inPlay;
  const game = { ...(afresh && playing(rules)), ...how };
  if (text === round.text) return change(game, afresh ? "the change of game" : undefined);
  // Another game's board must not inherit this one's multipliers, however alike their letters.
  const mayCorrect = round.text && (!otherGame || round.asksGame);
  const { grid, changed = [] } = mayCorrect ? await corrected({ text, rules }) : { grid: null };
  if (!grid) return beginOrResume({ ...blankRound(text, rules), ...how });
  const doubts = Object.entries(round.doubts).filter(([at]) => !changed.includes(Number(at)));
  const board = { text, grid: round.grid && grid, doubts: Object.fromEntries(doubts) };
  return change({ ...game, ...board, chosen: "" }, "the change to the letters");
}

/** Takes the typed letters, and notes if they are refused. @param {Partial<Round>} how */
async function submit(how) {
  const { text } = state;
  try {
    await takeTyped(how);
  } catch (error) {
    if (isNoBoard(error)) state.refused = text;
    throw error;
  }
}

/** Describes an earlier round, with a button to reopen it. @param {Round} round */
function roundLine(round) {
  const lists = round.players.filter(({ words }) => words.trim()).length;
  const facts = dotted(
    !round.asksGame && FACTS.games[round.rules],
    round.unsolved && "only typed",
    round.done.length && `${round.done.length} done`,
    lists && counted(lists, "list"),
  );
  const about = wide(h("b", "letters", lettersOf(round)), small(facts));
  return h(
    "li",
    { "data-key": round.id },
    about,
    round === state.round
      ? quiet("Go back", () => change({}))
      : quiet("Reopen", () => begin(round)),
  );
}

/** Makes the box for typing a board, in which Enter only begins a row. It grows to 12 rows. */
const lettersBox = () =>
  textArea(state.text, (text) => (dropJob(), (state.text = text)), {
    class: "rows",
    rows: Math.min(Math.max(state.text.split("\n").length, 4), 12),
    placeholder: "pers\nlatg\nsine\nters",
  });

/** Says how to type whatever a game's boards have besides letters. @param {string} rules */
function notation(rules) {
  const plain = "Type a dot for a gap.";
  if (Object.keys(FACTS.rules[rules].letters).length)
    return `${plain} If a tile has several letters, put spaces between all the tiles: re- a qu b/c. Tap a tile later to give it a bonus.`;
  return isBoxed(rules) ? `${plain} Q stands for Qu, and * for any letter.` : plain;
}

/** Makes the form that rolls dice. To choose them is to choose their game. */
function diceForm() {
  const choose = (/** @type {string} */ dice) => (
    prefer({ dice }),
    chooseGame(FACTS.dice_games[dice])
  );
  const dice = choiceField("Dice", Object.entries(FACTS.dice), diceFor(state.rules), choose);
  return form(() => roll(state.rules), "card dice-form", dice, h("button", "primary", "Roll"));
}

/** Draws the ways to get a board in. @returns {Omit<View, "top">} */
export function startView() {
  const { rules, text } = state;
  const [boxed, typed] = [isBoxed(rules), !!text.trim()];
  const earlier = everyRound()
    .filter(({ refused }) => !refused)
    .map(roundLine);
  const solve = () => submit({ inPlay: false, timer: null });
  const time = () => submit(timed(rules));
  return {
    mode: "typing",
    pane: [
      boxed && diceForm(),
      panel(
        boxed
          ? pictureButtons(takeFile, "", "Choose a photo")
          : pictureButtons(takeFile, typed ? "" : "primary"),
        field("Or type the letters, row by row", lettersBox()),
        row(wide(small(notation(rules))), typed && quiet("Clear", () => (state.text = ""))),
      ),
      earlier.length > 0 && card("Earlier rounds", h("ul", "lines", ...earlier)),
    ],
    dock: [
      boxed && button("Time a round", time, { disabled: !typed }),
      primary(isPuzzle(rules) ? "Get hints" : "Solve", typed && solve),
    ],
  };
}
