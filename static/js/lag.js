// The address follows a tap a moment late, so a reload on its heels asks for the one before.
import { stored } from "./stored.js";

const KEY = "ashneon:address";

const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

export const noteLag = (before, after) => stored(() => sessionStorage.setItem(KEY, JSON.stringify([before, after])));
export const forgetLag = () => stored(() => sessionStorage.removeItem(KEY));

export function makeUpLag() {
  const [before, after] = stored(() => JSON.parse(sessionStorage.getItem(KEY))) ?? [];
  forgetLag();
  if (reloaded && location.hash === before) history.replaceState(history.state, "", after);
}
