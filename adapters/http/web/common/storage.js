// What the browser remembers. Where storage is blocked or full, it lasts as long as the page.

const fallback = new Map();

export function recall(key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return localStorage.getItem(`showhand.${key}`);
  } catch {
    return null;
  }
}

/** A value of null forgets. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`showhand.${key}`);
    else localStorage.setItem(`showhand.${key}`, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** Call `listener` with each key that another tab changes, or with null if it clears them all. */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => listener(key?.replace("showhand.", "") ?? null));
}
