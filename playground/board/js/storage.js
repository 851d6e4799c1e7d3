// The visitor's work, kept by the browser. Session storage belongs to one tab, so tabs do not overwrite each other.

// Boards embedded in one page share that tab's storage.
const embedded = new URLSearchParams(location.search).has("embed");
const KEY = `logit-playground ${location.pathname}${embedded ? location.search : ""}`;

/** @returns {Kept | null} */
export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Kept} kept
 * @returns {boolean} whether the browser had room, and allowed it
 */
export function keep(kept) {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}
