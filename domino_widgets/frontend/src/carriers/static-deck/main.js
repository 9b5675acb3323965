// The entry point of a static lesson or quiz.
/** @import { DeckData, Kit, Place } from "../../types.js" */

import { deckPaging } from "../../deck/paging.js";
import { Store } from "../../work/store.js";
import { upgradeStorage } from "../../work/upgrade.js";
import { pageData, showPage } from "../standalone.js";
import { guardUnsaved, pageShelf, pageStore } from "../storage.js";
import { deckCarrier } from "./carrier.js";
import { keepingTyped } from "./leaving.js";
import { withPractice } from "./missed.js";
import { SignIn } from "./sign-in.js";

/** @type {DeckData & {kit: Kit, key: string}} */
const data = pageData();
const store = new Store(pageShelf(data.shelf, 3, data.byFolder));
// Each tab keeps its pupil. A page that takes no name comes back to the card that it was on.
const places = data.handIn
  ? pageStore(`place-${data.shelf}`, () => sessionStorage)
  : pageStore(`place-${data.key}`);
const upgraded = upgradeStorage(data, store);
if (upgraded) places.save(upgraded);
/** @type {Place | undefined} */
const place = upgraded ?? places.load() ?? undefined;
const signIn = new SignIn(data, store, place);
const carrier = deckCarrier(data, signIn, data.handIn ? 0 : place?.number, (number) =>
  places.save({ sitting: signIn.sitting.id, sets: signIn.sets, number }),
);
guardUnsaved(() => store.unsaved.size > 0);
showPage(withPractice(data, carrier), keepingTyped(deckPaging));
