// One pupil's work on a package's items, and the mark that it comes to.
/** @import { PackedItem } from "../../types.js" */
/** @import { Kept, Saved } from "./types.js" */

export class Work {
  /**
   * @param {PackedItem[]} items
   * @param {Saved} saved
   */
  constructor(items, { firstName, floor, kept } = { firstName: "", floor: 0, kept: [] }) {
    this.items = items;
    this.firstName = firstName;
    this.floor = floor;
    /** @type {(Kept | undefined)[]} In the order of the items. */
    this.kept = items.map(() => undefined);
    /** @type {number[]} The LMS keeps none. Each item works its own out from its answers. */
    this.stars = [];
    /** Work on items that the package no longer has. */
    this.strays = [...kept];
    // An item is still itself when it has been moved, and either retitled or reworded.
    this.claim((item, old) => item.cardsKey === old.cardsKey && item.titleKey === old.titleKey);
    this.claim((item, old) => !!item.cardsKey && item.cardsKey === old.cardsKey);
    this.claim((item, old) => item.titleKey === old.titleKey);
  }

  /** @param {(item: PackedItem, old: Kept) => boolean} isSame */
  claim(isSame) {
    this.items.forEach((item, index) => {
      const found = this.kept[index] ? -1 : this.strays.findIndex((old) => isSame(item, old));
      if (found < 0) return;
      this.kept[index] = { ...this.strays.splice(found, 1)[0], titleKey: item.titleKey };
    });
  }

  get begun() {
    return this.strays.length > 0 || this.kept.some(Boolean);
  }

  /** A percentage, or null while nothing that counts has been marked. */
  get score() {
    let [right, total, marked] = [0, 0, false];
    this.items.forEach((item, index) => {
      if (!item.counts) return;
      const kept = this.kept[index];
      right += kept?.right ?? 0;
      total += kept && kept.right !== null ? kept.total : item.total;
      marked ||= !!kept && kept.right !== null;
    });
    if (!marked || !total) return null;
    return Math.max(this.floor, Math.round((10000 * right) / total) / 100);
  }

  get complete() {
    return this.items.every((item, index) => !item.needed || this.kept[index]?.finished);
  }

  /**
   * What to store: everything, and then less and less. No mark is ever left out.
   * @param {number} current The item on screen, whose whole logs are the last to go.
   * @returns {Generator<Saved>}
   */
  *fromFullest(current) {
    const kept = this.kept.map((each) => each && { ...each });
    const strays = this.strays.map((each) => ({ ...each }));
    const { firstName, floor } = this;
    const left = () => ({ firstName, floor, kept: [...kept, ...strays].filter((each) => !!each) });
    yield left();
    for (const each of [...strays, ...kept.filter((_, n) => n !== current), kept[current]]) {
      if (!each?.extra) continue;
      each.extra = "";
      yield left();
    }
    while (strays.pop()) yield left();
    // Next go the answers of items that do not count, and then those to an earlier version.
    const spare = kept.filter((_, n) => !this.items[n].counts && n !== current);
    if (!this.items[current]?.counts) spare.push(kept[current]);
    const outdated = kept.filter((each, n) => each?.cardsKey !== this.items[n].cardsKey);
    for (const each of [...spare, ...outdated]) {
      if (!each?.core) continue;
      each.core = "";
      yield left();
    }
  }
}
