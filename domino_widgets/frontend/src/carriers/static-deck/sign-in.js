// Whose work a page shows, as in sign_in.py. A page that takes no name has sets of questions instead.
/** @import { Action, DeckData, Notice, Place, WorkEvent } from "../../types.js" */
/** @import { Store } from "../../work/store.js" */
import { Paper } from "../../work/paper.js";
import { Sitting } from "../../work/sitting.js";
import { mayBeOne, nameKey, pupilKey, tidyName, variantsFor, variantsOfSet } from "./names.js";

export class SignIn {
  formerName = "";
  renaming = false;
  /** @type {Set<string>} Sittings that were left for a new set of questions. */
  left = new Set();

  /**
   * @param {DeckData} data
   * @param {Store} store
   * @param {Place} [place] Where this page was last seen.
   * @param {number[]} [picks] The variants, where an LMS has settled who this is.
   */
  constructor(data, store, place, picks) {
    this.picks = picks;
    this.data = data;
    this.store = store;
    this.admitted = !data.handIn;
    this.sets = place?.sets ?? [Math.floor(Math.random() * data.variants)];
    const known = store.sittings.get(place?.sitting ?? "");
    if (!known && this.sets.length > 1) this.left = new Set(store.sittings.keys());
    const papers = [...(known ? [known] : []), ...this.others].map((each) => this.paperOf(each));
    this.paper = papers.find((each) => each.fits) ?? this.fresh("");
  }

  get sitting() {
    return this.paper.sitting;
  }

  get others() {
    return this.store.latest.filter(({ id }) => !this.left.has(id));
  }

  get asks() {
    if (this.data.handIn && !this.sitting.name) return "name";
    if (!this.admitted) return this.sitting.isTouched ? "known" : "new";
    return this.renaming ? "rename" : "";
  }

  /** The names now on any work that once had the current name. */
  renamedTo() {
    const key = pupilKey(this.sitting.name);
    const renamed = this.others.filter((each) => each.formerNames.map(pupilKey).includes(key));
    return [...new Set(renamed.map((each) => each.name))].sort().join(", ");
  }

  /** A name on work that may be the current learner's, typed another way. */
  similarName() {
    const names = this.others.map((each) => each.name);
    return names.sort().find((name) => mayBeOne(name, this.sitting.name)) ?? "";
  }

  /** @param {Sitting} sitting */
  paperOf(sitting) {
    const { data, sets } = this;
    const picks = data.handIn
      ? variantsFor(sitting.names[0], data.slots, data.variants)
      : variantsOfSet(sets.at(-1) ?? 0, data);
    return new Paper(data, sitting, this.picks ?? picks);
  }

  /** @param {string} name */
  fresh(name) {
    return this.paperOf(Sitting.begunBy(name));
  }

  /** @param {string} name */
  workOf(name) {
    const named = this.others.filter((each) => pupilKey(each.name) === pupilKey(name));
    return named.map((each) => this.paperOf(each)).find((each) => each.fits);
  }

  /** Save, and follow what other tabs have done: they may have begun this work, or cleared it. */
  catchUp() {
    const { store, sitting } = this;
    store.sync();
    const isStored = store.sittings.has(sitting.id);
    if (!isStored && store.cleared.has(sitting.id)) return this.turnTo("");
    this.paper = (!isStored && this.workOf(sitting.name)) || this.paperOf(sitting);
  }

  /** @param {Partial<WorkEvent>[]} events */
  record(...events) {
    this.store.add(this.sitting, events);
    this.paper = this.paperOf(this.sitting);
  }

  /** @param {string} name */
  turnTo(name) {
    this.paper = this.workOf(name) ?? this.fresh(name);
    [this.admitted, this.renaming] = [!this.data.handIn, false];
  }

  anotherSet() {
    let next = 0;
    while (this.sets.includes(next)) next += 1;
    [this.sets, this.left] = [[...this.sets, next], new Set(this.store.sittings.keys())];
    this.turnTo("");
  }

  /**
   * @param {Action} action
   * @returns {{notice?: Notice} | undefined} Undefined unless it is an action on the name.
   */
  act({ type, name: typed }) {
    const { reading } = this.data;
    const name = tidyName(`${typed}`);
    const isName = nameKey(name) && [...name].length <= reading.longestName;
    if ((type === "name" || type === "rename") && !isName) {
      return { notice: { tone: "wrong", text: nameKey(name) ? reading.badName : reading.noName } };
    }
    if (type === "rename") return this.rename(name);
    if (type === "name") this.turnTo(name);
    else if (type === "sign-out") {
      if (this.asks !== "new") this.formerName = this.sitting.name;
      this.turnTo("");
    } else if (type === "begin") [this.admitted, this.renaming] = [true, false];
    else if (type === "edit-name") this.renaming = true;
    else if (type === "clear" && this.sitting.handedIn) {
      this.store.clear(this.sitting);
      this.formerName = "";
      this.turnTo("");
      return { notice: { tone: "plain", text: reading.cleared } };
    } else return undefined;
    return {};
  }

  /** @param {string} name */
  rename(name) {
    const { sitting, paper } = this;
    if (pupilKey(name) !== pupilKey(sitting.name) && this.workOf(name)) {
      return { notice: { tone: "wrong", text: this.data.reading.nameTaken } };
    }
    if (name !== sitting.name) this.record(...paper.asking(), { type: "Named", name });
    this.renaming = false;
    return {};
  }
}
