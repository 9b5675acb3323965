// The sums of teaching/names.py, so that a page gives a learner the questions a notebook would.

const [MODULUS, MULTIPLIER] = [2 ** 31 - 1, 48271];

/** @param {string} name */
export function nameKey(name) {
  return name
    .normalize("NFKC")
    .replace(/[\p{C}\p{Z}]/gu, "")
    .toUpperCase()
    .toLowerCase();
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
