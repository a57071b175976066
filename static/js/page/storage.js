// localStorage that answers instead of throwing. Pyodide turns `undefined`, not `null`, into None.
import { stored } from "../stored.js";

let blocked = false;
// What Python has of each key. Pyodide copies a string letter by letter, and a tap reads the
// whole table and a page of its log, only to learn that no other window has changed them.
const known = new Map();

export const storage = {
  // `true` stands for the text that was last got or set.
  get(key) {
    const text = stored((local) => local.getItem(key)) ?? undefined;
    if (text !== undefined && text === known.get(key)) return true;
    known.set(key, text);
    return text;
  },
  remove(key) {
    known.delete(key);
    stored((local) => local.removeItem(key));
  },
  names: () => JSON.stringify(stored(Object.keys) ?? []),
  blocked: () => blocked,
  set(key, text) {
    known.set(key, text);
    try {
      localStorage.setItem(key, text);
      return true;
    } catch (error) {
      blocked = error.name !== "QuotaExceededError";
      return false;
    }
  },
};
