// What a tab remembers from one page to the next.

/**
 * @param {string} key
 * @param {object | null} value Null forgets the key.
 */
export function store(key, value) {
  if (value === null) storage()?.removeItem(key);
  else storage()?.setItem(key, JSON.stringify(value));
}

/**
 * @param {string} key
 * @returns {any} What `store` was given.
 */
export function load(key) {
  return JSON.parse(storage()?.getItem(key) ?? "null");
}

/** @returns {Storage | undefined} The tab's own, unless the browser denies it. */
export function storage() {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
