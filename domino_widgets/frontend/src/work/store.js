// The sittings of one page in one browser. Each saving adds an entry, so no tab undoes another's.
/** @import { Shelf, WorkEvent } from "../types.js" */
import { Sitting } from "./sitting.js";

/** @type {Shelf} */
const NO_SHELF = { names: () => [], get: () => null, put: () => true, remove() {} };

export class Store {
  /** @type {Map<string, Sitting>} */
  sittings = new Map();
  /** @type {Set<string>} */
  cleared = new Set();
  /** @type {Map<string, WorkEvent[]>} By sitting: what the browser has yet to take. */
  unsaved = new Map();
  /** @type {Set<string>} The entries that have been read. */
  seen = new Set();

  constructor(shelf = NO_SHELF) {
    this.shelf = shelf;
    this.sync();
  }

  /** The latest first. */
  get latest() {
    return [...this.sittings.values()].sort((a, b) => b.latest - a.latest);
  }

  /**
   * Record what has just happened, and save it.
   * @param {Sitting} sitting
   * @param {Partial<WorkEvent>[]} events
   */
  add(sitting, events) {
    const made = sitting.record(events);
    this.hold(sitting, this.sittings.has(sitting.id) ? made : sitting.events);
  }

  /**
   * @param {Sitting} sitting
   * @param {WorkEvent[]} events
   */
  hold(sitting, events) {
    this.sittings.set(sitting.id, sitting);
    this.unsaved.set(sitting.id, [...(this.unsaved.get(sitting.id) ?? []), ...events]);
    this.write();
  }

  /** Take in what other tabs have added, and save what is new here. */
  sync() {
    const names = new Set(this.shelf.names());
    for (const name of names) {
      if (!this.seen.has(name)) this.take(name);
    }
    for (const name of [...this.seen].filter((each) => !names.has(each))) {
      this.seen.delete(name);
      const sitting = this.sittings.get(name.split(" ")[0]);
      if (!sitting) continue;
      // Storage has been emptied under us. What it lacks is written again, unless that was cleared.
      const stays = !this.cleared.has(sitting.id) || this.unsaved.has(sitting.id);
      if (stays) this.unsaved.set(sitting.id, sitting.events);
      else this.sittings.delete(sitting.id);
    }
    this.write();
  }

  /** @param {string} name */
  take(name) {
    const [id] = name.split(" ");
    const events = this.shelf.get(name)?.events;
    this.seen.add(name);
    if (!Array.isArray(events)) return;
    if (!events.length) return this.cleared.add(id);
    const sitting = this.sittings.get(id) ?? new Sitting(id);
    sitting.merge(events);
    this.sittings.set(id, sitting);
  }

  write() {
    for (const [id, events] of this.unsaved) {
      const name = `${id} ${events.at(-1)?.id ?? "cleared"}`;
      if (!this.shelf.put(name, { events })) continue;
      this.unsaved.delete(id);
      if (this.shelf !== NO_SHELF) this.seen.add(name);
    }
  }

  /**
   * Only an empty entry is left, so that no other tab writes the sitting back.
   * @param {Sitting} sitting
   */
  clear({ id }) {
    const names = this.shelf.names().filter((name) => name.startsWith(`${id} `));
    this.sittings.delete(id);
    this.cleared.add(id);
    this.unsaved.set(id, []);
    this.write();
    for (const name of names) this.shelf.remove(name);
    this.write();
  }
}
