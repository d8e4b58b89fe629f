// A table is a game as this tab knows it: the planner's view of it and its advice, and the *hand*,
// which is whatever the player has begun and not yet sent. The hand outlasts the tab.
//
// A *revision* names one state of the game. An *offer* is a move that the advice suggests. A
// *place* is a cell's number in reading order, from 0. A *sheet* is a dialog that covers the
// screen: see core/page/stage.js.

import { Refusal, call, follow } from "../../core/page/api.js";
import { typeInto, untyped } from "../../core/page/keypad.js";
import { keepPicture, kept, recalled, remember } from "../../core/page/memory.js";
import {
  announce,
  attempt,
  closeSheets,
  draw,
  dropJob,
  isLoading,
  leaveFor,
  openSheet,
  slowly,
} from "../../core/page/stage.js";
import { unlocated } from "./cells.js";
import { giveLesson } from "./lessons.js";
import { prepareLesson } from "./sketch.js";

/** @import { Advice, GameView, Hint, Moved, Offer } from "wordplan-api" */
/** @import { Sketch } from "./sketch.js" */
/** @typedef {{ do: string } & Record<string, unknown>} Move */

const MOST_GAMES = 10; // hands are kept for so many: more than anyone has going at once

/** Gives the half-done parts of a hand, all empty. */
const empty = () => ({
  /** These are the places of the word that the player is tapping in. */
  spelling: /** @type {number[]} */ ([]),
  typed: /** @type {import("../../core/page/keypad.js").Typed} */ ({}),
  /** A bear's action waits here for the letters that it brings. */
  pending: /** @type {{ move: Move, places: number[] } | null} */ (null),
  aiming: /** @type {{ bear: number, places: number[] } | null} */ (null),
  /** These say where the dice have gone. The last may not have its face yet. */
  dice: /** @type {{ place: number, shows?: number }[]} */ ([]),
  /** A screenshot waits here while its doubts are settled. */
  sketch: /** @type {Sketch | null} */ (null),
  fixing: false,
});

/** Makes an empty hand. It holds for one revision of one game. @param {GameView} game */
const handFor = ({ id, revision }) => ({
  id,
  revision,
  news: "",
  /** This is the number of the offer that shows. */
  chosen: 0,
  /** This offer was showing when better advice came. The player may have played it by then. */
  earlier: /** @type {Offer | null} */ (null),
  hints: /** @type {Hint[]} */ ([]),
  /** These words were offered last, so the next screenshot probably follows one of them. */
  likely: /** @type {string[]} */ ([]),
  ...empty(),
});

const hands = kept("hands", { latest: /** @type {ReturnType<typeof handFor>[]} */ ([]) });

/**
 * The last game shown is remembered with its advice, to show while the app's planner starts. The
 * address of this `script` has the app's version in it, and another version's view may differ.
 */
const LAST_SHOWN = "last table";
const NOTHING_SHOWN = {
  script: "",
  game: /** @type {GameView | null} */ (null),
  advice: /** @type {Advice | null} */ (null),
};

/** Drops all the advice that is remembered, since it may have a word that is now struck out. */
export function forgetAdvice() {
  remember(LAST_SHOWN, { ...recalled(LAST_SHOWN, NOTHING_SHOWN), advice: null });
  for (const hand of hands.latest) Object.assign(hand, { chosen: 0, earlier: null, hints: [] });
}

/** Opens the screen afresh, so that it says why the remembered game is not there. @param {unknown} error */
function reopen(error) {
  if (!(error instanceof Refusal && error.status)) throw error;
  remember(LAST_SHOWN, NOTHING_SHOWN);
  leaveFor(location.hash);
}

/** Says whether two offers are one move. @param {Offer} one @param {Offer} other */
const same = (one, other) => JSON.stringify(one.turn) === JSON.stringify(other.turn);

export class Table {
  /** @type {Advice | null} */
  advice = null;
  /** This is set while the planner is working on the advice. */
  work = false;
  /** This is set while a move is on its way. */
  busy = false;
  /** This stops the request for advice that is under way. */
  thinking = new AbortController();

  /**
   * Opens a game: as it was last shown if the planner is still starting, and otherwise as it is.
   * @param {string} id
   * @param {AbortSignal} left fires when the player leaves the screen
   * @param {Promise<unknown>} rest is whatever else the screen is loading
   */
  static async open(id, left, rest) {
    const last = recalled(LAST_SHOWN, NOTHING_SHOWN);
    const loaded = Promise.all([call("GET", `/games/${id}`, undefined, left), rest]);
    if (!isLoading() || last.script !== import.meta.url || last.game?.id !== id) {
      return new Table((await loaded)[0], left);
    }
    // A move names its revision, so one that is made on an outdated view is refused.
    const table = new Table(last.game, left, last.advice);
    attempt(() => loaded.then(([game]) => table.confirm(game), reopen));
    return table;
  }

  /**
   * Takes up a game, with any hand that was kept for this revision of it.
   * @param {GameView} game
   * @param {AbortSignal} left fires when the player leaves the screen
   * @param {Advice | null} advice shows until the planner answers
   */
  constructor(game, left, advice = null) {
    this.game = game;
    this.advice = advice;
    this.path = `/games/${game.id}`;
    this.left = left;
    const held = hands.latest.find((one) => one.id === game.id && one.revision === game.revision);
    this.hand = { ...handFor(game), ...held };
    const others = hands.latest.filter(({ id }) => id !== game.id);
    hands.latest = [this.hand, ...others].slice(0, MOST_GAMES);
    left.addEventListener("abort", () => this.thinking.abort());
    this.carryOn();
  }

  /**
   * Says whether the player wants only hints. The advice is then not even fetched, so it cannot
   * leak.
   */
  get hinting() {
    return this.game.hints && !this.game.over;
  }

  /** Lists the ids of the game's bears. */
  get team() {
    return this.game.bears.map(({ id }) => id ?? "");
  }

  /** Gives the word that is on offer now, if any. */
  get offer() {
    if (this.hinting) return this.hand.hints.at(-1)?.offer ?? undefined;
    return this.offers[this.hand.chosen];
  }

  /** Lists the advice's offers, and after them any earlier one that it no longer has. */
  get offers() {
    const [offers, { earlier }] = [this.advice?.offers ?? [], this.hand];
    const dropped = earlier && offers.length > 0 && !offers.some((one) => same(one, earlier));
    return dropped ? [...offers, { ...earlier, note: "shown earlier" }] : offers;
  }

  /** Gives the number of the offer that better advice took the place of, or -1 if it is showing. */
  get replaced() {
    const { earlier, chosen } = this.hand;
    const number = this.offers.findIndex((one) => earlier && same(one, earlier));
    return number === chosen ? -1 : number;
  }

  /**
   * Labels the button for a word. In practice it is played here; otherwise it was, in the real
   * game.
   * @param {string} word
   */
  playLabel(word) {
    return `${this.game.practice ? "Play" : "Played"} ${word}`;
  }

  /**
   * Gives the places that await letters, or null. Loose tiles have no places, and take any number.
   */
  get asked() {
    return this.hand.pending?.places ?? this.game.asking;
  }

  /** Says whether the player has to tell where the dice have gone. */
  get rolling() {
    return !this.asked && this.game.asking_dice;
  }

  /** Says whether the player has begun something that Undo or Escape should drop. */
  get halfDone() {
    const { spelling, pending, aiming, dice, sketch, fixing } = this.hand;
    return Boolean(spelling.length || pending || aiming || dice.length || sketch || fixing);
  }

  /**
   * Drops whatever was half done, and perhaps begins something else.
   * @param {Partial<ReturnType<typeof empty>>} next
   */
  reset(next = {}) {
    dropJob();
    Object.assign(this.hand, empty(), next);
  }

  /** Takes the game as it is after a move. @param {GameView} game */
  become(game, news = "") {
    this.thinking.abort();
    Object.assign(this, { game, advice: null, work: false });
    Object.assign(this.hand, handFor(game), { news: unlocated(news), likely: this.hand.likely });
    this.carryOn();
  }

  /** Says what the player has to do next or, if nothing, asks for advice. */
  carryOn() {
    this.noteShown();
    if (this.asked) announce(`${this.hand.news} Type the new letters.`);
    else if (this.rolling) announce(`${this.hand.news} Say where the die is now.`);
    else if (this.hinting) announce(`${this.hand.news} Your turn.`);
    else attempt(() => this.think());
  }

  /** Remembers what shows, for the app's next start. */
  noteShown() {
    remember(LAST_SHOWN, { script: import.meta.url, game: this.game, advice: this.advice });
  }

  /** Takes the game as it is stored, in place of the remembered one. @param {GameView} game */
  confirm(game) {
    if (JSON.stringify(game) === JSON.stringify(this.game)) return;
    if (game.revision === this.game.revision && game.hints === this.game.hints) this.game = game;
    else (closeSheets(), this.become(game));
  }

  /**
   * Asks for advice, and then for each further look that is due, and shows each answer.
   * @param {number} looks is how many the first answer is to rest on
   */
  async think(looks = 1) {
    this.thinking.abort();
    if (this.left.aborted) return;
    const { signal } = (this.thinking = new AbortController());
    const take = (/** @type {{ advice?: Advice | null }} */ { advice }) =>
      advice && (this.heed(advice), draw());
    this.work = true;
    try {
      for (let due = true; due; looks = (this.advice?.looks ?? 0) + 1) {
        await follow(`${this.path}/advice?looks=${looks}`, signal, take, true);
        // A look that the server had no time to finish is not asked for again.
        due = this.advice?.next_look === "due" && this.advice.looks >= looks;
      }
    } finally {
      if (!signal.aborted) this.work = false;
    }
  }

  /** Stops looking, and keeps the advice so far. */
  stopThinking() {
    this.thinking.abort();
    this.work = false;
  }

  /** Takes new advice, unless it shows that the game has moved on. @param {Advice} advice */
  heed(advice) {
    if (advice.revision !== this.game.revision) return void attempt(() => this.refresh());
    const [{ hand }, shown] = [this, this.offer];
    this.advice = advice;
    this.noteShown();
    if (shown && !advice.offers.slice(0, 1).some((best) => same(best, shown))) {
      // The player's own choice stays. The best word gives way, and the screen says so.
      const [stays, listed] = [hand.chosen > 0, advice.offers.some((one) => same(one, shown))];
      if (!stays || !listed) hand.earlier = shown;
      hand.chosen = stays ? this.offers.findIndex((one) => same(one, shown)) : 0;
    } else if (shown || !this.offer) hand.chosen = 0;
    hand.likely = this.offers.map((offer) => offer.turn.word).filter(Boolean);
    const { offer } = this;
    if (shown && offer && same(shown, offer)) return;
    const next = offer && `${[...offer.first, offer.word].join(", then ")}, ${offer.worth} points.`;
    const ending = this.game.over ? `Game over. ${advice.summary}` : this.game.notes.join(" ");
    announce(`${shown ? "The advice has changed." : hand.news} ${next ? unlocated(next) : ending}`);
  }

  /** Catches up with another tab, or with a move whose answer was lost. */
  async refresh() {
    const { revision } = this.game;
    /** @type {GameView} */
    const game = await call("GET", this.path);
    if (this.busy || revision !== this.game.revision || game.revision === revision) return;
    if (!this.left.aborted) closeSheets();
    this.become(game);
  }

  /**
   * Sends a move, and says whether it was made: it may first need letters, or the player's word for
   * it.
   * @param {Move} move
   * @param {boolean} quietly leaves the sheets open
   */
  async send(move, quietly = false) {
    if (this.busy) return false;
    dropJob();
    this.busy = true;
    /** @type {Moved} */
    const moved = await call("POST", `${this.path}/moves`, { revision: this.game.revision, move })
      .finally(() => (this.busy = false))
      .catch(async (error) => {
        // 409 means that the game has moved on, as it may in another tab.
        if (error instanceof Refusal && error.status === 409) await this.refresh();
        throw error;
      });
    if (move.do === "reject") forgetAdvice();
    if (this.left.aborted) return false;
    if (moved.unknown_word) {
      openSheet({ name: "unknown", move });
      return false;
    }
    if (!quietly) closeSheets();
    if (moved.needs_letters) this.reset({ pending: { move, places: moved.needs_letters } });
    else this.become(moved.game, moved.news);
    return !moved.needs_letters;
  }

  /** Drops whatever is half done or, if nothing is, takes back the last move. */
  undo() {
    return this.halfDone ? this.reset() : this.send({ do: "undo" });
  }

  /** Takes a key. The last letter that is wanted sends them all. @param {string} key */
  press(key) {
    const { asked, hand } = this;
    if (key === "Escape" && this.halfDone) return this.reset();
    if (!asked || hand.sketch || this.busy) return;
    dropJob();
    const count = Object.keys(hand.typed).length;
    const places = asked.length ? asked : [...Array(count + 1).keys()];
    const lastOne = untyped(asked, hand.typed).length === 1;
    typeInto(places, hand.typed, key);
    return lastOne && !untyped(asked, hand.typed).length && this.sendLetters();
  }

  /** Sends the typed letters. For loose tiles, `last` says that no more will ever come. */
  sendLetters(last = false) {
    const { typed, pending } = this.hand;
    const inOrder = this.asked?.length ? this.asked.map((at) => typed[at]) : Object.values(typed);
    const letters = inOrder.join(" ");
    return this.send(pending ? { ...pending.move, letters } : { do: "letters", letters, last });
  }

  /** Counts the dice on the board. */
  get diceCount() {
    return this.game.cells.filter((cell) => cell.kind === "dice").length;
  }

  /** Puts the next die on a cell. @param {number} place */
  placeDie(place) {
    const placed = this.hand.dice.filter((die) => die.shows && die.place !== place);
    this.reset({ dice: [...placed.slice(0, this.diceCount - 1), { place }] });
  }

  /**
   * Gives the die that was just placed its number. The last die's sends them all.
   * @param {number} shows
   */
  faceDie(shows) {
    const { dice } = this.hand;
    dice[dice.length - 1].shows = shows;
    return dice.length === this.diceCount && this.send({ do: "dice", dice });
  }

  /**
   * Reads a screenshot of this game, and carries on to it unless it needs checking.
   * @param {Blob} file
   */
  async look(file) {
    const path = `/screenshots?game=${this.game.id}`;
    const sketch = await slowly("Reading the picture…", async (signal) => {
      /** @type {import("wordplan-api").Draft} */
      const draft = await call("POST", path, file, signal);
      return { draft, typed: {}, picture: await keepPicture(file) };
    });
    const { doubtful, notes, another_game } = sketch.draft;
    if (doubtful.length || notes.length || another_game) this.hand.sketch = sketch;
    else await this.see(sketch);
  }

  /** Carries the game on to a pictured board. @param {Sketch} sketch */
  async see(sketch) {
    const likely = [this.offer?.turn.word, ...this.hand.likely].filter(Boolean);
    if (!(await this.send({ do: "see", board: sketch.draft.text, likely }))) return;
    await prepareLesson(sketch);
    attempt(giveLesson);
  }

  /**
   * Aims a bear at some cells, and uses it once it has as many as it needs.
   * @param {number} bear
   * @param {number[]} places
   */
  aim(bear, places = []) {
    if (places.length === this.game.bears[bear].aims) return this.send({ do: "use", bear, places });
    this.reset({ aiming: { bear, places } });
  }
}
