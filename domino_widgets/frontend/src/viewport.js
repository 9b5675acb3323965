// How much room a view has, and making it fit there.
/** @import { Ui } from "./types.js" */
import { first } from "./dom.js";
import { followAction } from "./table/pan-zoom.js";

/**
 * With `beside`, the view is `height` tall and has a panel beside the felt. Otherwise its parts
 * are stacked. `stage` is the part of the felt that is left for the table.
 * @typedef {{width: number, height?: number, beside?: boolean, presenting?: boolean, em?: number,
 *   stage?: [number, number], fitted?: string, steps?: number[]}} Viewport
 */

// The smallest view with a panel, in ems. Larger ones are this one scaled up.
const [ACROSS, DOWN] = [60, 34];
const [SMALLEST_EM, READING_EM] = [14, 16];
// What a host's own bars are taken to cover, and with the browser's too.
const [HOST_BARS, ALL_BARS] = [90, 220];
// Scales to try in turn, until words or tiles fit. Only a presented view begins above 1.
const SCALES = [1.3, 1.15, 1, 0.93, 0.86, 0.78, 0.7, 0.62];
const UNSCALED = 2;
const SMALLEST_WORDS = 11.5;

/** @param {HTMLElement} root */
export function isFullScreen(root) {
  return !!root.parentElement?.matches(":fullscreen");
}

/** @param {HTMLElement} root */
function notebookOf(root) {
  return root.closest(".jp-WindowedPanel-outer");
}

/**
 * The height that can be seen without scrolling, and whether the view has it all to itself.
 * @param {HTMLElement} root
 * @returns {[number, boolean]}
 */
function visibleHeight(root) {
  const ownPage = !!document.getElementById("dw-data");
  const notebook = notebookOf(root);
  if (isFullScreen(root)) return [innerHeight, true];
  if (notebook) return [notebook.clientHeight - 16, false];
  if (window.frameElement) return [parent.innerHeight - HOST_BARS, false];
  // Another site's frame may follow our height, so its own says little.
  if (parent !== window) {
    return [Math.min(ownPage ? innerHeight : Infinity, screen.availHeight - ALL_BARS), false];
  }
  const margins = 2 * Number.parseFloat(getComputedStyle(document.body).paddingTop);
  return [innerHeight - (ownPage ? margins : HOST_BARS), ownPage];
}

/**
 * @param {Ui} ui
 * @returns {Viewport}
 */
function measured({ root, screen }) {
  const width = root.parentElement?.clientWidth || 720;
  const [whole, alone] = visibleHeight(root);
  // A room has a bar of its own above the view.
  const visible = whole - (isFullScreen(root) ? 0 : Number(root.parentElement?.dataset.above ?? 0));
  const presenting = !!screen.present || isFullScreen(root);
  // An upright tablet has the height for a stack. A phone on its side must scroll in any case.
  const beside = width >= (visible > 900 ? 840 : 700) && visible >= 400;
  if (!beside)
    return {
      width,
      presenting,
      em: presenting ? Math.max(16, width / 36) : Math.max(SMALLEST_EM, width / 50),
    };
  const wanted = Math.min(visible, width * (alone || presenting ? 0.8 : 0.56));
  const height = Math.floor(Math.max(wanted, Math.min(visible, 500), 440));
  const full = Math.max(SMALLEST_EM, Math.min(width / ACROSS, height / DOWN));
  // Words for one reader grow more slowly than the table does.
  const em = presenting ? full : Math.min(full, (full + READING_EM) / 2);
  return { width, height, beside, presenting, em };
}

/** @param {Ui} ui */
function takeViewport(ui) {
  ui.viewport = measured(ui);
  const { width, height, beside, presenting, em = SMALLEST_EM } = ui.viewport;
  const tile = height
    ? Math.max(40, Math.min(width / 21, height / 11.8))
    : Math.max(Math.min(40, width / 8.5), width / 17);
  ui.root.style.cssText = `font-size:${em}px;--viewport:${height ?? 0}px;--full-tile:${tile}px`;
  ui.root.toggleAttribute("data-beside", !!beside);
  ui.root.toggleAttribute("data-presenting", presenting);
}

/**
 * Redraw, then scale down whatever does not fit. A move that fits as it is costs one measuring.
 * @param {Ui} ui
 * @param {() => void} redraw
 */
export function fitViewport(ui, redraw) {
  const { root, screen, scene } = ui;
  if (ui.viewport.presenting !== (!!screen.present || isFullScreen(root))) takeViewport(ui);
  const { viewport } = ui;
  // Within one page, sizes only go down, so that nothing swells and shrinks as play goes on.
  const showing = `${screen.page?.key} ${!!scene?.outcome} ${!!scene?.picking} ${screen.header.detail}`;
  if (viewport.fitted !== showing) {
    viewport.fitted = showing;
    viewport.steps = [viewport.presenting && viewport.beside ? 0 : UNSCALED, UNSCALED];
    scale(ui);
    delete root.dataset.outgrown;
  }
  root.dataset.shows = scene ? (screen.page ? "card" : "board") : "words";
  redraw();
  if (viewport.beside) squeeze(ui);
  const stage = first(root, ".dw-stage");
  const [across, down] = [stage?.clientWidth, stage?.clientHeight];
  if (
    across &&
    (across !== viewport.stage?.[0] || (viewport.beside && down !== viewport.stage[1]))
  ) {
    // The first sight of a table must not look like a move.
    if (!viewport.stage) root.dataset.resizing = "";
    viewport.stage = [across, down];
    redraw();
    root.getBoundingClientRect();
    delete root.dataset.resizing;
  }
}

/** @param {Ui} ui */
function scale({ root, viewport: { steps = [] } }) {
  root.style.setProperty("--words", `${SCALES[steps[0]]}`);
  root.style.setProperty("--far", `${SCALES[steps[1]]}`);
}

/**
 * What is still too much at the smallest size makes the view taller, so nothing is ever cut off.
 * @param {Ui} ui
 */
function squeeze(ui) {
  const { root, viewport } = ui;
  const { steps = [], em = SMALLEST_EM } = viewport;
  const smallest = [Math.max(SMALLEST_WORDS / em, 0.7), 0];
  /** @param {HTMLElement | undefined} part */
  const spills = (part) => !!part && part.scrollHeight > part.clientHeight + 1;
  [root, first(root, ".dw-felt")].forEach((part, index) => {
    while (spills(part) && SCALES[steps[index] + 1] >= smallest[index]) {
      steps[index] += 1;
      scale(ui);
    }
    if (spills(part)) root.dataset.outgrown = "";
  });
}

/**
 * @param {Ui} ui
 * @returns {() => void} A function that stops watching.
 */
export function watchViewport(ui) {
  const { root } = ui;
  const watching = new AbortController();
  const sizeOf = (/** @type {Viewport} */ viewport) =>
    `${viewport.width} ${viewport.height} ${viewport.presenting}`;
  // Redrawing inside an observer's callback would make the browser report a loop.
  const check = () =>
    requestAnimationFrame(() => {
      if (!root.clientWidth || watching.signal.aborted) return;
      // A notebook makes a view before it has a place for it.
      resizing.observe(notebookOf(root) ?? root);
      if (sizeOf(measured(ui)) !== sizeOf(ui.viewport)) takeViewport(ui);
      else if (ui.viewport.stage || !ui.scene) return;
      ui.jump({});
      followAction(root);
    });
  const resizing = new ResizeObserver(check);
  resizing.observe(root);
  const { signal } = watching;
  (window.frameElement ? parent : window).addEventListener("resize", check, { signal });
  document.addEventListener("fullscreenchange", () => ui.jump({}), { signal });
  return () => {
    resizing.disconnect();
    watching.abort();
  };
}
