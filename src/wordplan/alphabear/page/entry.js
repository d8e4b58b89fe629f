// What the page's frame knows of Alphabear.
//
// A *view* is what a screen shows: a `top` line, the `board`, a `pane` that scrolls, and a `dock`
// of buttons at the foot. A *sheet* is a dialog that covers it. core/page/stage.js describes both.
// session/__init__.py has the terms of a game in progress.

import { rosterCard } from "./bears.js";
import { findUnfinishedGames, gamesScreen, unfinishedGames } from "./games.js";
import { howToPlay } from "./how-to-play.js";
import { giveLesson, lessonsCard } from "./lessons.js";
import { playScreen } from "./play.js";
import { sharedDealScreen } from "./practice.js";
import { progressScreen } from "./progress.js";
import { reviewScreen } from "./review.js";
import { startScreen, takeMisread, takePictured, unstarted } from "./start.js";
import { forgetAdvice } from "./table.js";

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  games: {
    alphabear: {
      title: "Alphabear",
      address: "#/alphabear",
      about: "The best word, turn by turn",
      emblem:
        "M5 13a7 7 0 1 0 14 0a7 7 0 1 0-14 0M6 9a2.8 2.8 0 1 1 3.3-2.6M18 9a2.8 2.8 0 1 0-3.3-2.6M9.5 12h.1M14.5 12h.1M11 15.5h2",
      howToPlay,
    },
  },
  screens: {
    alphabear: ["New game", startScreen],
    game: ["Play", playScreen],
    review: ["Review", reviewScreen],
    practice: ["Practice", sharedDealScreen],
    progress: ["My progress", progressScreen],
    games: ["My games", gamesScreen],
  },
  unfinished: () => [...unstarted(), ...unfinishedGames()],
  findUnfinished: findUnfinishedGames,
  links: { "My Alphabear games": "#/games" },
  styles: [new URL("coach.css", import.meta.url)],
  cards: [rosterCard, lessonsCard],
  wordsChanged: forgetAdvice,
  pictures: { screen: "alphabear", take: takePictured, takeMisread },
  resume: giveLesson,
};
