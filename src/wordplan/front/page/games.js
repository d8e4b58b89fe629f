// The list of games: one line each, under the name of its folder.
// core/page/entries.js says what an entry holds.

export { entry as alphabear } from "../../alphabear/page/entry.js";
export { entry as boggle } from "../../boggle/page/entry.js";
export { entry as letterboxed } from "../../letterboxed/page/entry.js";
export { entry as strands } from "../../strands/page/entry.js";
