import assert from "node:assert/strict";
import { test } from "node:test";
import { address, DESK, PHONE } from "../support/book.js";
import { host } from "../support/host.js";
import { journeys, openContents, turnTo } from "../support/journeys.js";
import { inView, Reader, withPage } from "../support/reader.js";

const HOSTED = await host();

journeys("on disk, at a desk", address(""), "mouse", DESK);
journeys("on disk, in a narrow window", address(""), "mouse", {
  viewport: PHONE.viewport,
});
journeys("hosted, on a phone", HOSTED, "touch", PHONE);

test("on a phone, the contents close when a section is chosen", () =>
  withPage("pass.html", PHONE, async (page) => {
    const reader = new Reader(page, "touch");
    await openContents(reader);
    await reader.press(page.locator("#mdbook-sidebar a[href^='#']").nth(1));
    assert.ok(await inView(page.locator("h2:target")));
    assert.equal(await page.locator(".sidebar-visible").count(), 0);
  }));

test("with all storage denied, the contents still work", () =>
  withPage("pass.html", DESK, async (page) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          configurable: true,
          get() {
            throw new DOMException("denied", "SecurityError");
          },
        });
    });
    await page.reload();
    await turnTo(new Reader(page, "mouse"), "sheets.html");
  }));

test("a chapter that is printed alone says where its solutions are", () =>
  withPage("pass.html", DESK, async (page) => {
    const pointer = page.getByText("Solutions are in the last chapter");
    assert.equal(await pointer.isVisible(), false);
    await page.emulateMedia({ media: "print" });
    assert.ok(await pointer.isVisible());
  }));

test("a wrong address gets a styled page that leads into the book", () =>
  withPage(HOSTED, PHONE, async (page, faults) => {
    await page.goto(`${HOSTED}no/such/page.html`);
    assert.match(faults.splice(0, 1)[0], /404.*no\/such\/page/);
    assert.match(
      await page.locator("main").evaluate((main) => getComputedStyle(main).fontFamily),
      /Charter/,
    );
    await page.locator("main p a").tap();
    await page.waitForURL(`${HOSTED}introduction.html`);
  }));

test("the keyboard skips to the text, opens the contents and searches", () =>
  withPage(
    "who-wins.html",
    { viewport: { width: 1024, height: 800 } },
    async (page) => {
      const { keyboard } = page;
      await keyboard.press("Tab");
      assert.ok(await inView(page.locator(".skip:focus")));
      await keyboard.press("Tab");
      await keyboard.press("Enter");
      assert.ok(await inView(page.locator("#mdbook-sidebar a.active")));
      await page.locator(".skip").press("Enter");
      await keyboard.press("Tab");
      assert.equal(await page.locator("main :focus").count(), 1);

      // As on a French keyboard, and from inside a widget.
      await page.locator(".widget .w-button").first().focus();
      await keyboard.press("Shift+/");
      await page.locator("#mdbook-searchbar:focus").waitFor();
    },
  ));
