// When to load Python before it is needed, and showing that it is on its way.

// A board that is only scrolled past starts nothing.
const [SHARE_IN_VIEW, DWELL] = [0.25, 400];
// A browser does not tell how much of a script or a checked file has come, so the line goes by the
// clock, ever more slowly. One that swept to and fro would take a slow machine's time.
const [TICK, TICKS_TO_HALF] = [400, 10];

const line = Object.assign(document.createElement("div"), { className: "dw-loading" });
line.setAttribute("role", "progressbar");
let ticking = 0;

/** @param {string} label */
export function showLoading(label) {
  let ticks = 0;
  function tick() {
    ticks += 1;
    line.style.transform = `scaleX(${ticks / (ticks + TICKS_TO_HALF)})`;
  }
  hideLoading();
  tick();
  ticking = setInterval(tick, TICK);
  line.setAttribute("aria-label", label);
  document.querySelector(".dw-host")?.append(line);
}

export function hideLoading() {
  clearInterval(ticking);
  line.remove();
}

export const isLoading = () => line.isConnected;

/**
 * However many boards a page has, and whatever their origins, only those in view hold a Python
 * that nobody has asked for.
 * @param {() => void} arrived
 * @param {() => void} left
 */
export function watchView(arrived, left) {
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  let timer = 0;
  /** @param {IntersectionObserverEntry[]} entries */
  function seen(entries) {
    const { intersectionRatio, isIntersecting } = entries[entries.length - 1];
    clearTimeout(timer);
    if (intersectionRatio >= SHARE_IN_VIEW) timer = setTimeout(arrived, DWELL);
    else if (!isIntersecting) left();
  }
  new IntersectionObserver(seen, { threshold: [0, SHARE_IN_VIEW] }).observe(document.body);
}
