// The report of a tournament.
import { card, el, hint } from "../common/dom";
import { type Maybe, figure } from "../common/numbers";
import { pageData } from "../common/page";
import { foldingTable, numberCell, table } from "../common/tables";
import { frame } from "./frame";
import { type Rate, boundsText, findingCard, percentText, rangeCell } from "./rates";

interface Standing extends Rate {
  player: string;
  games: number;
  verdict: "better" | "worse" | "undecided";
  by_seat: Maybe[];
}

interface Tournament extends Record<"matrix" | "matrix_ci_low" | "matrix_ci_high", Maybe[][]> {
  games: number;
  seeds: number;
  score: string;
  summary: string[];
  notes: string[];
  players: Standing[];
  baseline_win_rate: Maybe;
  seats: (Rate & { seat: string })[];
}

const data = pageData<Tournament>();
const looks = { better: "higher", worse: "lower", undecided: "undecided" };

const nameCell = (place: number) => el("td.finding", {}, el("b", {}, `${place + 1}. ${data.players[place].player}`));

function standingsCard(): HTMLElement {
  const rows = data.players.map((each, place) => [
    nameCell(place),
    rangeCell(each.win_rate, each, data.baseline_win_rate, looks[each.verdict]),
    numberCell(percentText(each.win_rate), { "data-player": String(place) }),
    numberCell(boundsText(each)),
    numberCell(figure(each.games)),
    el("td.middle", {}, el(`b.${looks[each.verdict]}`, {}, each.verdict)),
  ]);
  return card(
    "Against the rulers",
    [],
    hint(`Each takes every seat in turn. The upright line is a ruler's rate, ${percentText(data.baseline_win_rate)}.`),
    foldingTable(["player", "0 to 100%", "win rate", "95% interval", "games", "against a ruler"], rows),
  );
}

function pairCell(row: number, column: number): HTMLTableCellElement {
  const rate = data.matrix[row][column];
  if (rate === null) return el("td.middle", {}, "–");
  const bounds = { ci_low: data.matrix_ci_low[row][column], ci_high: data.matrix_ci_high[row][column] };
  const look = rate > (data.matrix[column][row] ?? 0) ? "b" : "span";
  const shown = el(look, { "data-pair": `${row},${column}` }, percentText(rate));
  return el("td.middle", {}, shown, el("small", {}, boundsText(bounds)));
}

function matrixCard(): HTMLElement {
  const rows = data.matrix.map((rates, row) => [nameCell(row), ...rates.map((_, column) => pairCell(row, column))]);
  return card(
    "Against each other",
    [],
    hint("How often the row's player wins when the column's is in the game too. Rulers have any other seats."),
    el("div.matrix", {}, table(["player", ...data.players.map((_, place) => `with ${place + 1}`)], rows)),
  );
}

function seatsCard(): HTMLElement {
  const rows = data.seats.map((each, seat) => [
    el("td.finding", {}, el("b", {}, each.seat)),
    rangeCell(each.win_rate, each, data.baseline_win_rate, "undecided"),
    numberCell(percentText(each.win_rate), { "data-seat": String(seat) }),
    numberCell(boundsText(each)),
    ...data.players.map((player) => numberCell(percentText(player.by_seat[seat]))),
  ]);
  const headings = ["seat", "0 to 100%", "a ruler", "95% interval", ...data.players.map((_, at) => `player ${at + 1}`)];
  return card("What a seat is worth", [], hint("How often each wins from that seat."), foldingTable(headings, rows));
}

export function showTournament(): void {
  const facts = { score: data.score, seeds: figure(data.seeds), games: figure(data.games) };
  const main = frame("tournament", facts, data.notes);
  main.append(findingCard(data.summary), standingsCard());
  if (data.players.length > 1 && data.seats.length > 1) main.append(matrixCard());
  main.append(seatsCard());
}
