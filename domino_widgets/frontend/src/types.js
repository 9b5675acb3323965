// What only the browser knows. Types from Python are generated, and can be imported from here too.
/** @import { Button, Choice, Kit, Notice, Remark, Scene, Screen, Words } from "./python-types.js" */
export * from "./python-types.js";

/** @typedef {Button["action"]} Action */

/**
 * Where screens come from and actions go.
 * @typedef {object} Carrier
 * @property {Kit} kit
 * @property {() => Screen} screen
 * @property {(action: Action) => void} send
 * @property {(listener: () => void) => void} subscribe
 * @property {() => void} [reword] A static page has changed its language, and will be redrawn.
 * @property {() => void} [withdraw] A tile is being chosen, so a click that waits is not wanted.
 * @property {(listener: () => void) => void} [unsubscribe] For a view that can be taken down.
 * @property {(report: (trouble?: "gone" | "offline") => void) => () => void} [watch] Reports on a
 *   Python that can be lost, until the function that it returns is called.
 */

/**
 * One view of one widget: the latest screen, and what only this browser knows.
 * @typedef {object} Ui
 * @property {HTMLElement} root
 * @property {Kit} kit
 * @property {Words} words
 * @property {Screen & {page?: Page}} screen
 * @property {Scene | undefined} scene The scene on show, which lags while moves are replayed.
 * @property {boolean} replaying
 * @property {import("./viewport.js").Viewport} viewport
 * @property {string | null} selected
 * @property {{question: string, label: string, action: Action} | null} confirming What the dialog asks.
 * @property {string[]} picked
 * @property {Record<string, string[]>} orders How each hand that has been arranged stands.
 * @property {boolean} [edited] Whether an answer has been typed or picked since one was last sent.
 * @property {boolean} unfolded
 * @property {number | null} zoom The size of half a tile, once the viewer has chosen one.
 * @property {Notice | null} notice
 * @property {string} [trouble] What to do about a kernel that is out of reach.
 * @property {string} pasteText
 * @property {boolean} downloaded Whether this view has saved the hand-in as a file.
 * @property {string} mistyped A name that was turned down, to be put back in its box.
 * @property {Record<string, import("./dom.js").Spec>} art
 * @property {string} anchor The laid tile that the others are placed from.
 * @property {(action: Action, meanwhile?: Scene) => void} act
 * @property {(text: string) => void} tell Show a plain notice.
 * @property {(changes: Partial<Ui>) => void} update
 * @property {(changes: Partial<Ui>) => void} jump Update without sliding, which looks like a move.
 */

/**
 * What a lesson, a quiz or the editor adds to a view. An action that `keeps` is never stale.
 * @typedef {Partial<typeof import("./deck/view.js")> & {
 *   sceneView?: (ui: Ui, scene: Scene) => import("./dom.js").Child,
 *   keeps?: (action: Action) => boolean,
 *   givenTiles?: (screen: Screen) => string[], sending?: (action: Action) => void,
 *   paged: (sent: Screen) => Ui["screen"], drawn: () => void}} Pages
 * @typedef {(ui: Ui) => Pages} Paging
 */

/**
 * One page of a lesson or quiz, round the table.
 * @typedef {{label: string, name: string, state: string, current: boolean, action: Action}} Step
 * @typedef {{key: string, title: string, detail: string, html: string, text?: string,
 *   lines: string[], steps: Step[], choices: (Choice & {state: string})[],
 *   entry: {label: string, submit: string, field: string, type: string, value?: string,
 *     keys?: string, kept?: boolean} | null, titleHtml?: string, onward?: string | false,
 *   remarks: Partial<Remark & Notice>[], answers: Button[], buttons: Button[],
 *   reward?: {stars: number, cards: number, text: string} | false, reckons?: boolean}} Page With `reckons`, it shows a round's result itself, if beside the felt.
 */

/**
 * What a static page keeps in the browser.
 * @typedef {{load: () => any, text: () => string | null, save: (value: object) => boolean,
 *   remove: () => unknown}} Store
 * @typedef {{names: () => string[], get: (name: string) => any,
 *   put: (name: string, value: object) => boolean, remove: (name: string) => unknown}} Shelf
 * @typedef {{sitting: string, number: number, sets: number[]}} Place
 */

/**
 * As in events.py. Two fields stay in the page: `earned` for a StandIn, and an LMS's own `word`.
 * @typedef {{type: string, sitting: string, id: string, order: number, card: string, name?: string,
 *   card_id?: string, recipe?: string, topic?: string, prompt?: string, answer?: string,
 *   unread?: boolean, label?: string, after?: string, led_to?: string, action?: string,
 *   time?: string, earned?: boolean, word?: string}} WorkEvent
 */
