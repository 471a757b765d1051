// Times the workbench in Chromium beside the bare run, in turn, and prints the least of each side as JSON.
import { Workbench, command, press, restsAt, sees } from "../serve/workbench.js";

const rounds = Number(process.argv[2] ?? 7);
const huge = "clash --set world.width=1000 --set world.height=1000 --set start.civs=500";

async function secondsOf(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** From the input until the page has drawn the game at rest in `turn`, with another hash. */
function secondsInPage(page, selector, value, turn) {
  const measure = ([selector, value, turn]) =>
    new Promise((resolve) => {
      const [control, before, began] = [
        document.querySelector(selector),
        document.body.dataset.drawn,
        performance.now(),
      ];
      new MutationObserver((_, observer) => {
        const { drawn } = document.body.dataset;
        if (drawn === before || !drawn.match(` ${turn} [0-9a-f]+$`)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve((performance.now() - began) / 1000));
      }).observe(document.body, { attributeFilter: ["data-drawn"] });
      if (value === null) return control.click();
      control.value = value;
      control.dispatchEvent(new Event("input"));
    });
  return page.evaluate(measure, [selector, value, turn]);
}

async function leastOf(...sides) {
  const least = sides.map(() => Infinity);
  for (let round = 0; round < rounds; round++)
    for (const [at, side] of sides.entries()) least[at] = Math.min(least[at], await side());
  return least;
}

async function atFullSpeed(words, measure) {
  const bench = new Workbench();
  try {
    await bench.serve(words);
    const page = await bench.tab({ viewport: { width: 1440, height: 900 } });
    await restsAt(page, 0);
    await page.getByRole("combobox", { name: "Speed" }).selectOption("full speed");
    return await measure(page, (more) => secondsOf(() => bench.clashlab(`run ${words} ${more} --json`)), bench);
  } finally {
    bench.server.kill("SIGKILL");
    await bench.clear();
  }
}

async function undo(page, turn) {
  const before = await page.textContent("#hash");
  await press(page, "Undo");
  while ((await restsAt(page, turn)) === before) await page.waitForTimeout(20);
  await page.waitForTimeout(300); // for the browser to finish painting
}

const play = await atFullSpeed("clash", (page, bare) =>
  leastOf(
    () => bare("--turns 500"),
    async () => {
      const seconds = await secondsInPage(page, "#play", null, 500);
      await undo(page, 0);
      return seconds;
    },
  ),
);

const replay = await atFullSpeed("clash", async (page, bare) => {
  await command(page, "step 200");
  await restsAt(page, 200);
  await page.getByRole("searchbox", { name: "Find a parameter" }).fill("research.cost");
  return leastOf(
    () => bare("--turns 200 --set research.cost=0.8"),
    async () => {
      const seconds = await secondsInPage(page, '[aria-label="research.cost slider"]', "0.8", 200);
      await undo(page, 200);
      return seconds;
    },
  );
});

const answers = await atFullSpeed(huge, async (page, _, bench) => {
  await page.click("#play");
  const longest = { server: 0, console: 0 };
  for (let round = 0; round < rounds; round++) {
    longest.server = Math.max(longest.server, await secondsOf(async () => (await fetch(bench.address)).text()));
    const ask = () => command(page, `print ${round}`).then(() => sees(page, ".transcript pre", String(round)));
    longest.console = Math.max(longest.console, await secondsOf(ask));
  }
  return longest;
});

console.log(JSON.stringify({ play, replay, answers }));
