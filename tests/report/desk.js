// A folder in which to run the program, and a browser in which to open its reports.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const { chromium } = createRequire(new URL("../../framework/web/", import.meta.url))("playwright-core");
const build = process.env.CLASHLAB_BUILD ?? fileURLToPath(new URL("../../build", import.meta.url));
export const program = path.join(build, "bin", "clashlab");

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return paths.find((each) => fs.existsSync(each)) ?? assert.fail("these tests need chromium on the PATH");
}

export function parseCsv(text) {
  const lines = [[]];
  for (const [, quoted, plain, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^,\n]*))([,\n])/g)) {
    lines.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === "\n") lines.push([]);
  }
  return lines.slice(1, -1).map((cells) => Object.fromEntries(lines[0].map((name, at) => [name, cells[at]])));
}

export const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

/** The text is the value, rounded to so many digits. */
export function assertShows(text, value, digits = 4) {
  assert.match(text, /^[-+]?\d/);
  const miss = Math.abs(Number(text.replaceAll(",", "")) - Number(value));
  assert.ok(miss <= 5.01 * 10 ** -digits * Math.abs(value), `the page shows ${text} for ${value}`);
}

/** The points of each line or set of dots in the chart that has this label. */
export function chartOf(page, label) {
  const sets = (canvas) => window.Chart.getChart(canvas).data.datasets.map(({ label, data }) => ({ label, data }));
  return page.getByRole("img", { name: label, exact: true }).evaluate(sets);
}

export const pictureOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

export async function assertFitsNarrowWindow(page) {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.waitForFunction(() => document.documentElement.scrollWidth <= 360);
}

export class Desk {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "clashlab report "));

  write(name, text) {
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  /** Returns the standard output. No word of the command has a space in it. */
  clashlab(command, status = 0) {
    const options = { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 28 };
    const done = spawnSync(program, command.split(" "), options);
    assert.equal(done.status, status, `${command}\n${done.error ?? done.stderr.slice(-2000)}`);
    return done.stdout;
  }

  csv(name) {
    return parseCsv(fs.readFileSync(path.join(this.folder, name), "utf8"));
  }

  sizeOf(out) {
    return fs.statSync(path.join(this.folder, out, "report.html")).size;
  }

  async newPage(options = {}) {
    const args = ["--disable-gpu", "--disable-quic"];
    this.browser ??= await chromium.launch({ executablePath: findChromium(), args });
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    page.setDefaultTimeout(Number(process.env.CLASHLAB_PATIENCE ?? 120) * 1000);
    return page;
  }

  /** Opens a report for `look`. It fails if the page logs anything, throws, or asks for any other address. */
  async open(out, look) {
    const page = await this.newPage({ offline: true });
    const address = pathToFileURL(path.join(this.folder, out, "report.html")).href;
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) => request.url() === address || faults.push(`asked for ${request.url()}`));
    const crash = new Promise((_, reject) => page.on("pageerror", reject));
    const visit = async () => {
      await page.goto(address);
      await page.waitForSelector("body[data-ready]");
      await look(page);
    };
    try {
      await Promise.race([crash, visit()]);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  }

  async clear() {
    await this.browser?.close();
    fs.rmSync(this.folder, { recursive: true });
  }
}
