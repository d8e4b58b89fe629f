// What the page's frame knows of Boggle and the games like it.
//
// A *view* is what a screen shows: a `top` line, the `board`, a `pane` that scrolls, and a `dock`
// of buttons at the foot. A *sheet* is a dialog that covers it. core/page/stage.js describes both.
// A *round* is one board with all that the player has done on it: see kept.js.

import { boggleScreen, switchTo, unfinishedRounds } from "./boggle.js";
import { GAMES } from "./games.js";
import { state } from "./kept.js";
import { beginPictured, wanted } from "./round.js";
import { watchTimer } from "./timer.js";

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  games: GAMES,
  inForce: () => (state.typing ? state.rules : wanted().asksGame ? "" : wanted().rules),
  switchTo,
  screens: { boggle: ["Grid games", boggleScreen] },
  styles: [new URL("boggle.css", import.meta.url)],
  unfinished: unfinishedRounds,
  pictures: { screen: "boggle", take: beginPictured },
  resume: watchTimer,
};
