// What the browser remembers. Where storage is blocked or full, it lasts as long as the page.

const fallback = new Map();

/** What has a key that ends in this is forgotten when the tab is closed. */
export const BRIEF = "#brief";

const storageFor = (key) => (key.endsWith(BRIEF) ? sessionStorage : localStorage);

export function recall(key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return storageFor(key).getItem(`showhand.${key}`);
  } catch {
    return null;
  }
}

/** A value of null forgets. */
export function remember(key, value) {
  try {
    if (value === null) storageFor(key).removeItem(`showhand.${key}`);
    else storageFor(key).setItem(`showhand.${key}`, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** Call `listener` with each key that another tab changes, or with null if it clears them all. */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => listener(key?.replace("showhand.", "") ?? null));
}
