import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { serve } from "../../scripts/lib/server.mjs";
import { writeServiceWorker } from "../../scripts/lib/service-worker.mjs";
import { expect, Gm, test } from "./gm.js";

let scratch;
test.beforeEach(() => (scratch = mkdtempSync(join(tmpdir(), "watchfire-"))));
test.afterEach(() => rmSync(scratch, { recursive: true }));

/** A journey, a reload, and the two parts that load later. */
async function useEverything(gm) {
  await gm.tap("Set out");
  await expect(gm.clock).not.toContainText("Day 1, 06:00");
  const clock = await gm.clock.textContent();
  await gm.reload();
  await expect(gm.clock).toHaveText(clock);
  await gm.go("Tables");
  await gm.tap("Import");
  await gm.write("Paste a table", "Wolf\nElk");
  await expect(gm.control("region", "Preview")).toContainText("50%");
}

test("the first roll needs only the page and one wasm file, and other screens follow", async ({ page, site }) => {
  const isNeeded = (url) => /\/(icon\.svg|manifest\.webmanifest|watchfire-\w+\.wasm)?$/.test(url.pathname);
  await page.route(
    (url) => !isNeeded(url),
    (route) => route.abort(),
  );
  const gm = new Gm(page);
  await page.goto(site.url);
  await gm.choose("Rules", "2d10");
  await gm.tap("Set out");
  await gm.tap("Roll encounter");
  await gm.tap("What");
  await expect(gm.encounter).toContainText("Frequency 1d100");
  await gm.go("Region");
  await expect(gm.main).toContainText("Loading");
  await page.unrouteAll();
  await expect(gm.control("radiogroup", "Region")).toBeVisible();
});

test("a deep link opens, and the security policy stops any request to another origin", async ({ gm, page, site }) => {
  await page.goto("about:blank");
  await gm.open(`${site.url}#/journal`);
  await expect(gm.control("heading", "Journal")).toBeVisible();
  const other = await serve("dist");
  expect(
    await page.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => "sent",
          () => "stopped",
        ),
      other.url,
    ),
  ).toBe("stopped");
  await other.stop();
});

test("the zip and the single file each run outside the checkout", async ({ page }) => {
  execFileSync("node", ["scripts/package.mjs", scratch]);
  const gm = new Gm(page);
  await gm.open(pathToFileURL(join(scratch, "watchfire.html")).href);
  await useEverything(gm);

  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(scratch, "watchfire.zip")))))
    writeFileSync(join(scratch, name), bytes);
  const site = await serve(scratch);
  await gm.open(site.url);
  await useEverything(gm);
  await site.stop();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  async function offlineReady(gm) {
    await gm.go("Settings");
    await expect(gm.main).toContainText("Ready to work offline");
    await gm.go("Play");
  }

  async function nextBuild(site) {
    cpSync("dist", scratch, { recursive: true });
    appendFileSync(join(scratch, "index.html"), "<meta name=build content=next>");
    appendFileSync(join(scratch, "exchange.js"), "// next");
    rmSync(join(scratch, "sw.js"));
    await writeServiceWorker(scratch);
    site.folder = scratch;
  }

  const lookForUpdate = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
    });

  test("it is installable, and after one visit everything works with the server stopped", async ({
    gm,
    page,
    site,
  }) => {
    await offlineReady(gm);
    const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).icons.length]).toEqual([[], 2]);
    await site.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await gm.reload();
    await useEverything(gm);
  });

  test("an update waits for the GM's tap, keeps the campaign and, 7., spares other apps", async ({
    gm,
    page,
    site,
  }) => {
    await page.evaluate(async () => {
      localStorage.setItem("other-app", "kept");
      await (await caches.open(`other-precache-${location.href}deeper/`)).put("/other", new Response("kept"));
    });
    await offlineReady(gm);
    await gm.tap("Roll encounter");
    const headline = await gm.headline.innerText();
    await nextBuild(site);
    await lookForUpdate(page);
    await expect(gm.banners).toContainText("A new version is ready");
    await gm.reload();
    await expect(page.locator("meta[name=build]")).toHaveCount(0);
    await gm.tap("Update now");
    await expect(page.locator("meta[name=build]")).toHaveCount(1);
    await expect(gm.headline).toHaveText(headline);

    await gm.go("Settings");
    for (const button of ["Delete My campaign", "Delete for good", "Yes, delete"]) await gm.tap(button);
    expect(Object.entries(await gm.storage()).filter(([key]) => !key.startsWith("watchfire:"))).toEqual([
      ["other-app", "kept"],
    ]);
    expect(await page.evaluate(async () => (await caches.match("/other")).text())).toBe("kept");
  });

  test("an interrupted update leaves the old version working", async ({ gm, page, site }) => {
    await offlineReady(gm);
    await nextBuild(site);
    rmSync(join(scratch, "exchange.js"));
    await lookForUpdate(page);
    await site.stop();
    await gm.reload();
    await expect(page.locator("meta[name=build]")).toHaveCount(0);
    await expect(gm.banners).toBeEmpty();
    await useEverything(gm);
  });
});
