// The entry point of a site's contents.
import { onLanguage } from "../carriers/language.js";
import { followTheme } from "../carriers/theme.js";
import { browserStore, courseData, keep } from "./browser-store.js";
import { showContents } from "./contents.js";

const course = courseData();

if (location.protocol === "file:" && location.hash === "#keep" && parent !== window) {
  // An item's page has opened this one out of sight, to reach its storage. See item-page.js.
  addEventListener("message", ({ source, data }) => {
    const item = course.items.find(({ address }) => address === data?.address);
    if (item && source === parent) keep(item, data.progress);
  });
} else {
  const store = browserStore(course.words);
  const show = () => showContents(document, course, store);
  followTheme();
  show();
  onLanguage(show);
  // The Back button may bring the page back as it was, and other tabs go on working.
  for (const event of ["pageshow", "storage"]) addEventListener(event, show);
}
