// The shapes that Python sends (drawing/scene.py, controllers/screen.py, teaching/shown.py).
// Never loaded by a browser.

/**
 * @typedef {Record<string, string | number>} Action
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number]} Pose
 * @typedef {{id: string, name: string, mark?: string, caption?: string,
 *   targets?: string[]}} Piece
 * @typedef {{id: string, label: string, caption: string, name: string, closed?: boolean,
 *   above?: boolean, row?: string}} Target
 * @typedef {{at: Point, text: string, kind?: string}} Label
 * @typedef {{box: [number, number, number, number], poses: Record<string, Pose>,
 *   spots: Record<string, Point>, labels: Label[], slots?: Pose[], links?: Point[][],
 *   fold?: Label, whole?: Layout}} Layout
 * @typedef {{id: string, title: string, caption: string, pieces: Piece[], blanks?: string[],
 *   minor?: boolean, pickable?: boolean, run?: number}} Group
 * @typedef {{summary: string, pieces: Record<string, Piece>, targets: Record<string, Target>,
 *   wide?: Layout, narrow?: Layout, roams?: boolean, groups?: Group[], lingers?: boolean,
 *   tally?: Sum}} Table
 * @typedef {{most: number, preview?: string}} Picking
 * @typedef {{label: string, action: Action, primary?: boolean, disabled?: boolean,
 *   confirm?: string, picks?: string, repeats?: boolean}} Button
 * @typedef {{label: string, name: string, count: number, action?: Action, primary?: boolean}} Pile
 * @typedef {{seat: number, name: string, tag: string, score: string, note: string, active: boolean,
 *   hidden: number, shown: Piece[]}} Seat
 * @typedef {{name: string, text: string,
 *   figures: {sign: string, value: number, caption: string}[]}} Sum
 * @typedef {{title: string, text: string, sums: Sum[]}} Outcome
 * @typedef {{coloured: boolean, others: Seat[], home: Seat, table: Table, piles: Pile[],
 *   live: boolean, prompt: string, buttons: Button[], outcome: Outcome | null, log: string[],
 *   mover: number | null, picking?: Picking}} Scene
 * @typedef {{pieces?: string[], target?: string, move?: string}} Spotlight
 * @typedef {{tone: string, text: string}} Notice
 * @typedef {{label: string, name: string, state: string, current: boolean, action: Action}} Step
 * @typedef {{tone: string, html?: string, text?: string}} Remark
 * @typedef {{html: string, text: string, answer: string}} Choice
 * @typedef {{title: string, html: string, form: string, choices: Choice[]}} Face
 * @typedef {{face: Face, done: boolean, hints: string[], hintCount: number, verdict: Remark | null,
 *   explanation: string, wrong: string[], solution: string, given: string}} CardState
 * @typedef {{kind: string, test: boolean, handIn: boolean, alone: boolean, closed: boolean,
 *   name: string, number: number, standings: string[], card: CardState | null, recap: string,
 *   game: boolean, gameBegun: boolean, receipt: string, formerName: string, door: string,
 *   begun: boolean, another?: boolean}} Deck
 * @typedef {{key: string, title: string, detail: string, html: string, text?: string,
 *   lines: string[], steps: Step[], choices: (Choice & {state: string})[],
 *   entry: {label: string, submit: string, field: string, type: string, value?: string} | null,
 *   remarks: Remark[], answers: Button[], buttons: Button[]}} Page
 * @typedef {{title: string, rows: string[][], open: boolean}} Sheet
 * @typedef {{header: {title: string, detail: string, buttons: Button[]}, revision: number,
 *   scene?: Scene, rewind?: unknown[], notice?: Notice, spotlight?: Spotlight, sheet?: Sheet,
 *   deck?: Deck, warning?: string, unsaved?: boolean, page?: Page}} Screen
 * @typedef {{d: string, fill: string}} Shape
 * @typedef {{body: Shape[], faces: Record<string, Shape>, ink: string,
 *   words: Words}} Kit
 * @typedef {Record<string, string>} Words
 */

/**
 * Where screens come from and actions go.
 * @typedef {object} Carrier
 * @property {Kit} kit
 * @property {() => Screen} screen
 * @property {(action: Action) => void} send
 * @property {(listener: () => void) => () => void} subscribe Returns a function that unsubscribes.
 */

/**
 * One view of one widget: the latest screen, and what only this browser knows.
 * @typedef {object} Ui
 * @property {HTMLElement} root
 * @property {Kit} kit
 * @property {Screen} screen
 * @property {Scene | undefined} scene The scene on show, which lags while moves are replayed.
 * @property {boolean} replaying
 * @property {number} width
 * @property {string | null} selected
 * @property {string | null} confirming
 * @property {string} roomierSide Where the question of a button that is confirming extends.
 * @property {string[]} picked
 * @property {boolean} unfolded
 * @property {number | null} zoom The size of half a tile, once the viewer has chosen one.
 * @property {Notice | null} notice
 * @property {string} pasteText
 * @property {string} mistyped A name that was turned down, to be put back in its box.
 * @property {Record<string, import("./dom.js").Spec>} art
 * @property {string} anchor The laid tile that the others are placed from.
 * @property {(action: Action) => void} act
 * @property {(changes: Partial<Ui>) => void} update
 * @property {(changes: Partial<Ui>) => void} jump Update without sliding, which looks like a move.
 */

/**
 * What a static page holds (publish/card_table.py, publish/deck_page.py).
 * @typedef {Remark & {answer?: string}} Reply
 * @typedef {{scene?: Scene, rewind?: unknown[], spotlight: Spotlight,
 *   hints: {html: string, spotlight: Spotlight}[], replies: Record<string, Reply>}} Stage
 * @typedef {{face: Face, stages: Record<string, Stage>, solved: string[], explanation: string,
 *   otherwise?: Remark, faults?: Record<string, Remark>, asked?: object}} CardTable
 * @typedef {{plain: Record<string, string>, zeros: number[], number: string, noNumber: Remark,
 *   notNumber: Remark, longestName: number, badName: string,
 *   nameTaken: string, cleared: string}} Reading
 * @typedef {{title: string, kind: string, test: boolean, handIn: boolean, only: number,
 *   variants: number, slots: CardTable[][], recap: string, gameLink: string, envelope: object,
 *   reading: Reading, kit: Kit, key: string, format1Key: string}} DeckData
 * @typedef {{do: string, answer?: string}} Entry
 * @typedef {{cdn: string, files: string[], name: string, script?: string,
 *   packed?: Record<string, string>}} RuntimeSource
 * @typedef {{load: () => any, save: (value: object) => boolean}} Store
 * @typedef {{id: string, name: string, formerNames: string[], handedIn: string, variant: number,
 *   number: number, logs: Entry[][], used: number, asked?: (object | undefined)[],
 *   cleared?: boolean}} Kept
 * @typedef {{all: () => Kept[], put: (kept: Kept) => boolean, tabsOwn: () => string,
 *   claimForTab: (id: string) => unknown}} Shelf
 */

export {};
