import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Desk, assertFitsNarrowWindow, assertShows, chartOf, parseCsv, pictureOf } from "./desk.js";

const oddName = "</script><b>";
const [width, height, turns] = [40, 25, 60];

const scenario = `
extends: clash
name: "${oddName} & {{data}}"
turns: ${turns}
world: {width: ${width}, height: ${height}}
models:
  start: {civs: [{name: "${oddName}"}, {name: Rome}, {name: Carthage}, {name: Egypt}]}
  omens: {use: ./omens.lua, dread: 3}
record:
  civ: [name, pop]
`;

const omens = `
return function(setup)
  local dread = setup.param("dread", 1, {0, 9}, "Weight of an omen")
  setup.declares("square.gloom", {doc = "Fear of comets"})
  setup.reads("square.x")
  setup.raises("comet")
  return {step = function()
    square.gloom = square.x * dread + turn
    if turn == 17 then raise("comet", {square = square(31, 6), text = "A comet is seen"}) end
  end}
end`;

/** Waits until the map has been drawn for a turn, a layer and a square. */
const shown = (page, turn, layer = "civs", square = -1) =>
  page.waitForSelector(`#map[data-shown="${turn} ${layer} ${square}"]`);

async function slideTo(page, turn, ...rest) {
  await page.locator("#turn").fill(String(turn));
  await shown(page, turn, ...rest);
}

async function clickSquare(page, x, y) {
  const box = await page.locator("#map").boundingBox();
  const scale = Math.min(box.width / width, box.height / height);
  const position = {
    x: box.width / 2 + (x + 0.5 - width / 2) * scale,
    y: box.height / 2 + (y + 0.5 - height / 2) * scale,
  };
  await page.locator("#map").click({ position });
}

const mapOf = (page) => pictureOf(page.locator("#map"));
const fieldText = (page, name) => page.locator(`[data-field="${name}"] td:last-child`).textContent();
const chronicleOf = (page) => page.locator("#chronicle [data-turn] span:nth-child(2)").allTextContents();

describe("the report of a run", () => {
  const desk = new Desk();
  const look = (name, body) => it(name, () => desk.open("out", body));
  before(() => {
    desk.write("game.yaml", scenario);
    desk.write("omens.lua", omens);
    desk.clashlab("run game.yaml --threads 1 --out out");
  });
  after(() => desk.clear());

  look("changes its picture with the slider, and plays to the end", async (page) => {
    const last = await mapOf(page);
    await slideTo(page, 0);
    assert.ok((await mapOf(page)) !== last);
    await slideTo(page, turns - 3);
    await page.click("#play");
    await shown(page, turns);
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    assert.ok((await mapOf(page)) === last);
  });

  look("has a picture and a legend for each layer, a third party's too", async (page) => {
    const pictures = new Set([await mapOf(page)]);
    const layers = ["square.terrain", "square.pop", "province.culture", "province.unrest", "square.gloom"];
    for (const layer of layers) {
      await page.selectOption("#layer", layer);
      await shown(page, turns, layer.split(".")[1]);
      pictures.add(await mapOf(page));
    }
    assert.equal(pictures.size, layers.length + 1);
    assert.match(await page.textContent("#legend"), /^60\s*177.*Fear of comets/);
    for (const overlay of ["Rivers", "Borders", "Armies", "Names"]) {
      const count = pictures.size;
      await page.getByRole("checkbox", { name: overlay }).uncheck();
      assert.equal(pictures.add(await mapOf(page)).size, count + 1, overlay);
    }
  });

  look("inspects the square that is clicked", async (page) => {
    const squares = parseCsv(desk.clashlab("export out/final.save square"));
    const { x, y, pop, terrain, gloom } = squares.reduce((best, each) => (+each.pop > +best.pop ? each : best));
    await clickSquare(page, +x, +y);
    await shown(page, turns, "civs", y * width + +x);
    assert.equal(await page.textContent("#inspector h2"), `Square ${x},${y}`);
    assert.equal(await fieldText(page, "square.terrain"), terrain);
    assertShows(await fieldText(page, "square.pop"), pop, 3);
    assertShows(await fieldText(page, "square.gloom"), gloom, 3);
    await page.getByRole("button", { name: "Close" }).click();
    await shown(page, turns);
  });

  look("zooms and pans", async (page) => {
    const whole = await mapOf(page);
    await page.getByRole("button", { name: "Zoom in" }).click();
    const near = await mapOf(page);
    await page.dragAndDrop("#map", "#map", { sourcePosition: { x: 300, y: 200 }, targetPosition: { x: 380, y: 240 } });
    assert.equal(new Set([whole, near, await mapOf(page)]).size, 3);
    await page.getByRole("button", { name: "Show all" }).click();
    assert.ok((await mapOf(page)) === whole);
  });

  look("filters the chronicle, and jumps to an event", async (page) => {
    const events = desk.csv("out/events.csv");
    const textsOf = (test) => events.filter(test).map(({ text }) => text);
    const chronicle = page.getByRole("region", { name: "Chronicle" });
    const [kind, civ] = [0, 1].map((place) => chronicle.getByRole("combobox").nth(place));
    await kind.selectOption("founding");
    assert.deepEqual(
      await chronicleOf(page),
      textsOf((event) => event.kind === "founding"),
    );
    await kind.selectOption("everything");
    await civ.selectOption("Rome");
    assert.deepEqual(
      await chronicleOf(page),
      textsOf((event) => [event.civ, event.other_civ].includes("Rome")),
    );
    await civ.selectOption("all");
    await chronicle.getByRole("searchbox").fill("COMET");
    assert.deepEqual(await chronicleOf(page), ["A comet is seen"]);
    await chronicle.getByText("A comet is seen").click();
    await shown(page, 17, "civs", 6 * width + 31);
    assertShows(await fieldText(page, "square.gloom"), 31 * 3 + 17);
  });

  look("finds events by their kind, though their sentences do not name it", async (page) => {
    const kind = "discovery";
    const events = desk.csv("out/events.csv").filter((event) => event.kind === kind);
    assert.ok(events.some(({ text }) => !text.includes(kind)));
    await page.getByRole("searchbox").fill(kind);
    assert.match(await page.textContent("#matches"), new RegExp(`^${events.length} of`));
  });

  look("follows the slider while it is dragged, with a square chosen", async (page) => {
    await clickSquare(page, 20, 12);
    await shown(page, turns, "civs", 12 * width + 20);
    // The next move comes before any turn can have been unpacked.
    const turnsSeen = await page.evaluate(async (last) => {
      const [slider, map] = ["turn", "map"].map((id) => document.getElementById(id));
      const seen = new Set();
      for (let move = 0; seen.size < 4 && move < 20_000; move++) {
        slider.value = move % last;
        slider.dispatchEvent(new Event("input"));
        await new Promise((resume) => window.scheduler.postTask(resume));
        seen.add(map.dataset.shown);
      }
      return seen.size;
    }, turns);
    assert.equal(turnsSeen, 4);
  });

  look("takes clicks while it plays", async (page) => {
    await clickSquare(page, 20, 12);
    await page.click("#play");
    await page.getByRole("button", { name: "Close" }).click({ delay: 200 });
    await page.waitForSelector('#map[data-shown$=" -1"]');
    await page.getByRole("searchbox").fill("comet");
    await slideTo(page, 0);
    await page.click("#play");
    await page.locator("#chronicle").getByText("A comet is seen").click();
    assert.equal(await page.textContent("#play"), "Play");
    await shown(page, 17, "civs", 6 * width + 31);
  });

  look("brings a tapped square's details onto a phone's screen", async (page) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await clickSquare(page, 20, 12);
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector('[data-field="square.terrain"]')?.getBoundingClientRect() ?? {};
      return top > 0 && bottom < window.innerHeight;
    });
  });

  look("shows the figures of the CSV files", async (page) => {
    const rows = desk.csv("out/metrics.csv");
    for (const { turn, ...metrics } of [rows.at(-1), rows[23], rows[0]]) {
      await slideTo(page, turn);
      for (const [name, value] of Object.entries(metrics))
        assertShows(await page.textContent(`[data-metric="${name}"]`), value);
    }
    const [population] = await chartOf(page, "population by turn");
    assert.deepEqual(
      population.data,
      rows.map((row) => ({ x: +row.turn, y: +row.population })),
    );
    const rome = (await chartOf(page, "pop of each civ by turn")).find(({ label }) => label === "Rome");
    const recorded = desk.csv("out/civ.csv").filter(({ name }) => name === "Rome");
    assert.deepEqual(
      rome.data,
      recorded.map((row) => ({ x: +row.turn, y: Math.fround(row.pop) })),
    );
  });

  look("shows markup in a name as text", async (page) => {
    await slideTo(page, 0);
    assert.equal(await page.textContent("h1"), `${oddName} & {{data}}`);
    assert.equal(await page.title(), `${oddName} & {{data}} · Clashlab`);
    for (const place of ["#legend", ".standings", "#civs", "#chronicle"])
      assert.ok((await page.textContent(place)).includes(oddName), place);
  });

  look("shows the wiring, and fits a narrow window", async (page) => {
    const slot = page.locator("details.slot", { hasText: "omens.lua" });
    await slot.locator("summary").click();
    assert.match(await slot.innerText(), /\d ms[^]*square\.gloom[^]*dread\s+3\s+Weight of an omen/);
    await assertFitsNarrowWindow(page);
  });

  look("works by keyboard", async (page) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const tabTo = async (selector) => {
      for (let stops = 0; !(await page.evaluate((css) => document.activeElement.matches(css), selector)); stops++) {
        assert.ok(stops < 15, `${selector} is out of reach`);
        await press("Tab");
      }
    };
    await tabTo("#turn");
    await press("ArrowLeft");
    await tabTo("#layer");
    await press("ArrowDown");
    await tabTo("#map");
    await press("ArrowRight", "Shift+ArrowUp");
    await shown(page, turns - 1, "terrain", 2 * width + 21);
    await press("Escape");
    await shown(page, turns - 1, "terrain");
    await tabTo("#chronicle button");
    await tabTo(".slot summary");
    await press("Shift+Tab", "Home", "Enter");
    await page.waitForSelector('#map[data-shown^="0 terrain"]');
  });

  it("draws Empire, whose ships are its armies", () => {
    desk.clashlab("run empire --turns 60 --threads 1 --out empire");
    return desk.open("empire", async (page) => {
      const withShips = await mapOf(page);
      await page.getByRole("checkbox", { name: "Armies" }).uncheck();
      assert.ok((await mapOf(page)) !== withShips);
      await page.selectOption("#layer", "square.designation");
      await shown(page, 60, "designation");
      assert.match(await page.textContent("#legend"), /harbor/);
    });
  });

  it("opens for a world with no models, metrics or turns", () => {
    desk.write("empty.yaml", "turns: 0\nworld: {width: 4, height: 4}\nmodels: {map: none}\n");
    desk.clashlab("run empty.yaml --out empty");
    return desk.open("empty", async (page) => {
      await page.getByRole("region", { name: "Chronicle" }).waitFor();
      assert.equal(await page.locator("#map").count(), 0);
    });
  });
});
