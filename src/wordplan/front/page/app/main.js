// The app is the page, with a worker in place of the server. The order of these matters: each is
// set up before the page's first request.

import "./planner.js";
import "./installing.js";
import { givePicture } from "../main.js";

import { attempt, complain } from "../../../core/page/stage.js";
import { HOME } from "./build.js";

/** Hands on a picture that was shared to the app. It waits in a cache until a screen has had it. */
async function takeShared() {
  if (location.search === "?unshared") {
    history.replaceState(history.state, "", HOME + location.hash);
    return complain("that picture could not be taken in. Choose it here instead");
  }
  const name = `${HOME}shared`;
  const shared = await globalThis.caches?.match(name).catch(() => {});
  if (!shared) return;
  const picture = await shared.blob();
  try {
    await givePicture(new File([picture], "shared", { type: picture.type }));
  } finally {
    await caches.delete(name);
  }
}

attempt(takeShared);
