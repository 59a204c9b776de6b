import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK } from "../support/book.js";
import { withPage } from "../support/reader.js";

test("a search for any word of the glossary lands with that word in view", () =>
  withPage("notation.html", DESK, async (page) => {
    const rows = await page
      .locator("main table")
      .last()
      .locator("td:first-child")
      .allInnerTexts();
    const words = rows.flatMap((row) => row.split(", "));
    assert.ok(words.length > 60);
    const links = new Map();
    await page.keyboard.press("/");
    for (const word of [...words, "sierpinski"].map((word) => word.replace("’", "'"))) {
      await page.locator("#mdbook-searchbar").fill(word);
      await page
        .locator("#mdbook-searchresults-header")
        .getByText(`'${word}'`)
        .waitFor();
      links.set(
        word,
        await page
          .locator("#mdbook-searchresults a")
          .first()
          .evaluate((a) => a.href),
      );
    }
    const missed = [];
    for (const [word, link] of links) {
      await page.goto(link);
      const isSeen = page.waitForFunction(
        () =>
          [...document.querySelectorAll("main mark")].some((mark) => {
            const { top, bottom } = mark.getBoundingClientRect();
            return top > 40 && bottom < innerHeight;
          }),
        null,
        { timeout: 5000 },
      );
      await isSeen.catch(() => missed.push(word));
    }
    assert.deepEqual(missed, []);
  }));
