// Python's sums on names, so that a page gives a learner the questions a notebook would.

const [MODULUS, MULTIPLIER] = [2 ** 31 - 1, 48271];
// Python does not take a byte order mark for a space.
const SPACES = /[^\S\ufeff]+/;

/** @param {string} name */
export function nameKey(name) {
  return name
    .normalize("NFKC")
    .replace(/[\p{C}\p{Z}]/gu, "")
    .toUpperCase()
    .toLowerCase();
}

/** @param {string} name */
export function tidyName(name) {
  return name.split(SPACES).filter(Boolean).join(" ");
}

/** @param {string} name */
export function pupilKey(name) {
  return name.normalize("NFKC").split(SPACES).map(nameKey).filter(Boolean).join(" ");
}

/**
 * @param {string} name
 * @param {number} slots
 * @param {number} variants
 */
export function variantsFor(name, slots, variants) {
  let state = 1;
  for (const letter of nameKey(name)) {
    state = (state * MULTIPLIER + (letter.codePointAt(0) ?? 0)) % MODULUS;
  }
  return Array.from({ length: slots }, () => {
    state = (((state * MULTIPLIER) % MODULUS) * MULTIPLIER) % MODULUS;
    return Math.floor((state * variants) / MODULUS);
  });
}
