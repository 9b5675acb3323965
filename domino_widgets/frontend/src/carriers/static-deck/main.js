// The entry point of a static lesson or quiz.
/** @import { DeckData, Kit } from "../../types.js" */

import { pageData, showPage } from "../standalone.js";
import { guardUnsaved, pageShelf, pageStore } from "../storage.js";
import { deckCarrier } from "./carrier.js";
import { isTouched, Register } from "./register.js";

/** @type {DeckData & {kit: Kit, key: string}} */
const data = pageData();
const register = new Register(data, pageShelf(data.key), pageStore(data.format1Key));
guardUnsaved(() => [...register.unsaved].some(isTouched));
showPage(deckCarrier(data, register));
