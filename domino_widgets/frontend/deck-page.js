// The entry point of a static lesson or quiz.
import { pageData, pageStore, showPage } from "./standalone.js";
import { tableCarrier } from "./table-carrier.js";

const deckData = pageData();
showPage(tableCarrier(deckData, pageStore(deckData.key)));
