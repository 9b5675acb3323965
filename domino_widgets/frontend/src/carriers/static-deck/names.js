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
  const words = name.normalize("NFKC").split(SPACES);
  const keys = words.map((word) => word.split("ı").map(nameKey).join("ı"));
  return keys.filter(Boolean).join(" ");
}

/**
 * Whether a learner may have typed both: with no accents, in another order, or only a part.
 * @param {string} name
 * @param {string} other
 */
export function mayBeOne(name, other) {
  const [ours, theirs] = [name, other].map((each) =>
    pupilKey(each)
      .normalize("NFD")
      .replace(/[\u0300-\u036f]|['’‘`]/g, "")
      .split(/[ ,.-]/)
      .filter(Boolean),
  );
  /** @param {string[]} part @param {string[]} whole */
  const within = (part, whole) => part.length > 0 && part.every((word) => whole.includes(word));
  return within(ours, theirs) || within(theirs, ours);
}

/**
 * @param {string} name
 * @param {import("../../types.js").CardTable[][]} slots Notes take no part in the picking.
 * @param {number} variants
 */
export function variantsFor(name, slots, variants) {
  let state = 1;
  for (const letter of nameKey(name)) {
    state = (state * MULTIPLIER + (letter.codePointAt(0) ?? 0)) % MODULUS;
  }
  return slots.map(([card]) => {
    if (card?.face.form === "note") return 0;
    state = (((state * MULTIPLIER) % MODULUS) * MULTIPLIER) % MODULUS;
    return Math.floor((state * variants) / MODULUS);
  });
}

/**
 * Past the sets that a page holds, each further one is a new mix of their questions.
 * @param {number} set
 * @param {import("../../types.js").DeckData} data
 */
export function variantsOfSet(set, { slots, variants }) {
  return set < variants ? slots.map(() => set) : variantsFor(`set ${set}`, slots, variants);
}
