// The entry point of the teacher's screen as a page. Its secret is the end of its address.
import { dataInTag } from "../carriers/language.js";
import { followTheme } from "../carriers/theme.js";
import { connection } from "./connection.js";
import { deskView } from "./desk.js";

const { kit } = dataInTag("dw-data");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const view = deskView(main, kit, (action) => link.send(action));
const link = connection(
  () => ({ secret: location.hash.slice(1) }),
  (message) => {
    if (!message.refused) view.show(message);
    view.warn(message.text);
  },
  () => view.warn(kit.words.closedRoom),
);
followTheme();
link.open();
