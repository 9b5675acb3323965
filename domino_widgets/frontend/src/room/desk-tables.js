// Every table's public side, the standings, and the means to seat the class.
/** @import { DeskState, GameOffer, SeatOverview, TableOverview, TablesOverview } from "../types.js" */
/** @import { DeskUi } from "./desk.js" */
import { buttonRow } from "../buttons.js";
import { div, h, say } from "../dom.js";
import { composeButton } from "./desk-question.js";
import { field, form, submitButton } from "./panel.js";

/**
 * @param {DeskUi} ui
 * @param {DeskState} desk
 */
export function tablesView(ui, { tables, games = [], projected }) {
  const { words } = ui;
  if (!tables) return seatingView(ui, games);
  if (projected) {
    const back = { label: words.allTables, action: { type: "project", table: 0 } };
    return div(
      "dw-strip",
      h("h2", {}, say(words.tableNumber, { number: projected })),
      buttonRow(ui, [back]),
    );
  }
  return [
    div("dw-strip", h("h2", {}, tables.title), composeButton(ui, words.seatAgain)),
    ui.composing && seatingView(ui, games, words.leavesGames),
    tables.waiting.length > 0 &&
      div(
        "dw-knock",
        say(words.unseated, { names: tables.waiting.join(", ") }),
        buttonRow(ui, [{ label: words.seatWaiting, action: { type: "seat-waiting" } }]),
      ),
    div(
      "dw-split",
      div(
        "dw-tables",
        tables.tables.map((table, index) => tableView(ui, table, index + 1)),
      ),
      standingsView(ui, tables),
    ),
  ];
}

/**
 * @param {DeskUi} ui
 * @param {GameOffer[]} games
 * @param {string} [note]
 */
function seatingView(ui, games, note) {
  const { words } = ui;
  const game = games.find((each) => each.name === ui.game) ?? games[0];
  const [fewest, most] = game.players;
  const sizes = Array.from({ length: most - fewest + 1 }, (_, n) => h("option", {}, fewest + n));
  /** @param {any} event */
  const onchange = (event) => ui.update({ game: event.target.value });
  const titles = games.map(({ name, title }) =>
    h("option", { value: name, selected: name === game.name && "" }, title),
  );
  /** @param {Record<string, string>} fields */
  const seat = ({ game, players }) =>
    ui.act({
      type: "tables",
      game,
      players: Number(players) || 0,
      teams: Number(!Number(players)),
    });
  return div(
    "dw-forms",
    form(
      "seating",
      seat,
      field(words.game, "select", { name: "game", onchange }, titles),
      field(words.perTable, "select", { name: "players", key: game.name }, [
        sizes,
        game.teams && h("option", { value: "teams" }, words.partners),
      ]),
      note && h("p", { class: "dw-quiet" }, note),
      submitButton(words.seatClass),
    ),
  );
}

/**
 * @param {DeskUi} ui
 * @param {TableOverview} table
 * @param {number} number
 */
function tableView(ui, { detail, picture, summary, seats }, number) {
  const { words } = ui;
  return h(
    "section",
    { key: number, class: "dw-table-card" },
    h(
      "header",
      {},
      h("h3", {}, say(words.tableNumber, { number })),
      h("small", {}, detail),
      buttonRow(ui, [{ label: words.project, action: { type: "project", table: number } }]),
    ),
    summary && h("figure", {}, picture && h("img", { src: picture, alt: summary })),
    seats.map((seat) => seatView(ui, seat)),
  );
}

/**
 * @param {DeskUi} ui
 * @param {SeatOverview} seat
 */
function seatView(ui, { name, pupil, here, covered, active, score, team }) {
  const { words } = ui;
  const cover = {
    label: covered ? words.uncover : words.cover,
    action: { type: "cover", pupil, on: Number(!covered) },
  };
  const note = covered ? words.covered : !here && words.away;
  return h(
    "div",
    { class: "dw-sitter", "aria-current": active && "true" },
    team !== null && h("i", {}, "ABCD"[team]),
    h("span", {}, h("bdi", {}, name), note && h("small", {}, ` ${note}`)),
    pupil && (covered || !here || active) && buttonRow(ui, [cover]),
    h("b", { title: words.points }, score),
  );
}

/**
 * @param {DeskUi} ui
 * @param {TablesOverview} tables
 */
function standingsView({ words }, { standings }) {
  const heads = [words.pupil, words.matchesWon, words.roundsWon];
  return div(
    "dw-advice",
    h("h3", {}, words.standings),
    h(
      "table",
      { class: "dw-ranks" },
      h(
        "tr",
        {},
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
      standings.map(({ name, matches, rounds }) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, h("bdi", {}, name)),
          [matches, rounds].map((number) => h("td", {}, number)),
        ),
      ),
    ),
  );
}
