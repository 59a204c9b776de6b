// The built book, and a browser to read it in. Set CHROMIUM or FIREFOX to a browser's path,
// and BOOK to choose a folder other than target/book.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const BOOK = resolve(process.env.BOOK ?? join(TARGET, "book"));

if (!existsSync(join(BOOK, "index.html"))) {
  throw new Error(`there is no book in ${BOOK}: run \`cargo book\` first`);
}

/** The chapters, in order, as the table of contents lists them. */
export const CHAPTERS = [
  ...readFileSync(join(BOOK, "toc.html"), "utf8").matchAll(/<a href="([^"#]+\.html)"/g),
].map((match) => match[1]);

/** The files that the builder made: figures, widgets and their data. */
export const generated = () =>
  readdirSync(join(BOOK, "generated")).map((name) => join(BOOK, "generated", name));

/** @param {string} page A file's name, perhaps with a query. */
export const address = (page) => `${pathToFileURL(BOOK)}/${page}`;

/** @param {string} name */
export const source = (name) => readFileSync(join(BOOK, name), "utf8");

/** Each exercise that has an answer box: its name, and its fields in JSON. */
export const answerBoxes = () =>
  CHAPTERS.flatMap(
    (name) => source(name).match(/<\w+ [^>]*data-check="[^"]*"[^>]*>/g) ?? [],
  ).map((tag) => {
    const [id, data] = [/ id="exercise-(.*?)"/, / data-check="(.*?)"/].map(
      (pattern) => tag.match(pattern)[1],
    );
    const SIGNS = { quot: '"', lt: "<", gt: ">", amp: "&" };
    return [id, data.replace(/&(quot|lt|gt|amp);/g, (_, name) => SIGNS[name])];
  });

/** @param {string} name */
export const widgetsOf = (name) =>
  [...source(name).matchAll(/data-widget="(.*?)"/g)].map((match) => match[1]);

export const DESK = { viewport: { width: 1280, height: 800 } };

/** @type {import("playwright-core").BrowserContextOptions} */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/** @type {(variable: string, names: string[]) => string} */
function program(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env[variable] ??
    names
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!path)
    throw new Error(
      `${names[0]} is not on PATH: install it, or set ${variable} to its path`,
    );
  return path;
}

export const launch = () =>
  chromium.launch({
    executablePath: program("CHROMIUM", [
      // This one has no window to make, so it opens a page sooner.
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "chrome.exe",
    ]),
    args: ["--disable-gpu"],
  });

/** Playwright is held at 1.64, since later ones send a command that Firefox 153 lacks. */
export const launchFirefox = () =>
  firefox.launch({
    executablePath: program("FIREFOX", ["firefox", "firefox-esr"]),
    channel: "moz-firefox",
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });

/**
 * Opens a page, and notes its errors and any request that leaves the book.
 * @param {import("playwright-core").Browser} browser
 * @param {string} name A file's name, or a whole address.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(browser, name, options = {}) {
  const start = name.includes("://") ? name : address(name);
  const home = start.startsWith("http") ? new URL(start).origin : "file:";
  const page = await browser.newPage({
    viewport: { width: 1200, height: 1000 },
    // Firefox takes this as a preference, at its launch.
    reducedMotion: browser.browserType() === chromium ? "reduce" : undefined,
    offline: home === "file:",
    ...options,
  });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", ({ message }) => {
    // Firefox may lay out a formula that is half loaded. The print test counts whole ones.
    if (message.startsWith("Incorrect number of children for <m")) return;
    faults.push(`exception: ${message}`);
  });
  page.on("console", (message) => {
    if (message.type() !== "error") return;
    faults.push(`console: ${message.text()} ${message.location().url}`);
  });
  page.on("request", (request) => {
    const isOwn = [home, "data:"].some((own) => request.url().startsWith(own));
    if (!isOwn) faults.push(`request: ${request.url()}`);
  });
  // The print page opens the print dialogue by itself.
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto(start, { timeout: 120_000 });
  return { page, faults };
}

/** @param {import("playwright-core").Page} page */
export const pdf = (page) => page.pdf({ format: "A4", printBackground: true });
