// The entry point of a static lesson or quiz.
import { isTouched, Register } from "./register.js";
import { pageData, showPage } from "./standalone.js";
import { guardUnsaved, pageShelf, pageStore } from "./storage.js";
import { tableCarrier } from "./table-carrier.js";

const data = pageData();
const register = new Register(data, pageShelf(data.key), pageStore(data.format1Key));
guardUnsaved(() => [...register.unsaved].some(isTouched));
showPage(tableCarrier(data, register));
