import { expect, fixture, Gm, test } from "./gm.js";

const saveV1 = JSON.parse(await fixture("save-v1.json"));
const exportV1 = await fixture("export-v1.json");

async function exported(gm, button = "Export all") {
  await gm.go("Settings");
  return JSON.parse(await gm.download(button));
}

const notes = (backup) => backup.campaigns[0].journal.map((record) => record.note).filter(Boolean);

/** Fills the origin's storage to the last character, as another app might. */
function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let step = 1 << 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {
        // A smaller step may still fit.
      }
    }
  });
}

test("export, wipe and import give back the same data", async ({ gm }) => {
  await gm.restore(saveV1);
  const backup = await exported(gm);
  expect(backup).toEqual(JSON.parse(exportV1));
  await expect(gm.main).toContainText(/Last backup: \d{4}-/);
  await gm.restore({});
  await gm.upload("backup.json", JSON.stringify(backup));
  await expect(gm.main).toContainText("The Salt Road: Day");
  expect(await gm.storage()).toEqual({});
  await gm.tap("Import 1 campaign");
  await expect(gm.control("textbox", "Campaign name")).toHaveValue("The Salt Road");
  expect(await exported(gm)).toEqual(backup);
});

test("campaigns are created, renamed, copied, switched, deleted and restored", async ({ gm }) => {
  await gm.note("First");
  await gm.go("Settings");
  await gm.write("Campaign name", "North");
  await gm.tap("Copy North");
  await expect(gm.control("textbox", "Campaign name")).toHaveValue("North copy");
  await gm.tap("New campaign");
  await gm.tap(/^Delete North$/);
  await gm.reload();
  await gm.tap("Restore North");
  await gm.tap(/^Open North$/);
  await expect(gm.control("textbox", "Campaign name")).toHaveValue("North");
  const { campaigns } = await exported(gm);
  expect(campaigns.map(({ play, journal }) => [play.settings.name, journal.length])).toEqual([
    ["North", 1],
    ["North copy", 1],
    ["New campaign", 0],
  ]);
});

test("1. blocked storage: the app works from memory, says so, and can export", async ({ gm, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await gm.reload();
  await expect(gm.banners).toContainText("not saving");
  await gm.tap("Set out");
  await gm.note("Kept in memory");
  expect(notes(JSON.parse(await gm.download("Export a backup")))).toEqual(["Kept in memory"]);
});

test("2. full storage: the last save stays whole, and saving resumes", async ({ gm, page }) => {
  await gm.note("Saved");
  await gm.storage();
  await fillStorage(page);
  const before = await gm.storage();
  await gm.note("Waiting");
  await expect(gm.banners).toContainText("not saved");
  await gm.go("Tables");
  await gm.tap("Import");
  await gm.write("Paste a table", "Wolf\nElk");
  await gm.tap("Save");
  await expect(page.locator("#toast")).toContainText("nothing was changed");
  expect(await gm.storage()).toEqual(before);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await expect(gm.banners).toBeEmpty();
  await gm.reload();
  expect(notes(await exported(gm))).toEqual(["Saved", "Waiting"]);
});

test("2. a meter warns well before, and old days are archived to a file", async ({ gm }) => {
  await gm.restore({ ...saveV1, filler: "x".repeat(2_100_000) });
  await gm.go("Archive old days");
  await gm.set("Archive up to day", 1);
  const archive = await gm.download("Download archive");
  await gm.tap("I have the file");
  await expect(gm.control("button", "Undo the archiving")).toBeVisible();
  const [archived, left] = [JSON.parse(archive), await exported(gm)].map((backup) => backup.campaigns[0].journal);
  expect(archived.length).toBeGreaterThan(0);
  expect([...archived, ...left]).toEqual(JSON.parse(exportV1).campaigns[0].journal);
  await gm.write("Paste a backup", archive);
  await expect(gm.main).toContainText("The Salt Road, journal to day 1");
});

const changes = {
  "an action": (gm) => gm.note("A new note"),
  "an import": async (gm) => {
    await gm.write("Paste a backup", exportV1);
    await gm.tap("Import 1 campaign");
  },
  "a delete": (gm) => gm.tap("Delete The Salt Road"),
};
for (const [name, change] of Object.entries(changes)) {
  test(`3. dying at any write of ${name} leaves the state before or after`, async ({ gm, page }) => {
    test.slow();
    const run = async (writes) => {
      await gm.go("Settings");
      await gm.reload();
      await gm.restore(saveV1);
      await page.evaluate((left) => {
        window.writes = 0;
        for (const method of ["setItem", "removeItem"]) {
          const real = Storage.prototype[method];
          Storage.prototype[method] = function (...args) {
            if (window.writes++ < left) real.apply(this, args);
          };
        }
      }, writes);
      await change(gm);
      await gm.storage();
      const made = await page.evaluate("writes");
      await gm.reload();
      await expect(gm.banners).toBeEmpty();
      return [await exported(gm), made];
    };
    const [[before], [after, writes]] = [await run(0), await run(1000)];
    expect(after).not.toEqual(before);
    for (let point = 1; point < writes; point++)
      expect([before, after], `after ${point} writes`).toContainEqual((await run(point))[0]);
  });
}

for (const part of ["head", "journal"]) {
  test(`4. a damaged ${part} is set aside and offered, and the rest opens`, async ({ gm }) => {
    const key = Object.keys(saveV1).find((key) => key.includes(part));
    const damaged = saveV1[key].slice(0, 200);
    await gm.restore({ ...saveV1, [key]: damaged });
    await expect(gm.banners).toContainText("damaged");
    await gm.note("Carrying on");
    await gm.reload();
    expect((await exported(gm)).campaigns[0].tables).toEqual(JSON.parse(exportV1).campaigns[0].tables);
    expect(await gm.download("Download damaged saves")).toContain(damaged);
  });
}

test("5. a save or backup from a newer version is left untouched", async ({ gm }) => {
  const newer = (text) => text.replace(/"version": ?1/, '"version":2');
  const storage = Object.fromEntries(Object.entries(saveV1).map(([key, text]) => [key, newer(text)]));
  await gm.restore(storage);
  await expect(gm.banners).toContainText("newer Watchfire");
  await gm.tap("Set out");
  await gm.go("Settings");
  await gm.write("Paste a backup", newer(exportV1));
  await expect(gm.main.getByRole("alert")).toContainText("newer Watchfire");
  expect(await gm.storage()).toEqual(storage);
});

test("6. two tabs follow each other, and a stale one erases nothing", async ({ gm, context, site }) => {
  const stale = new Gm(await context.newPage());
  await stale.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await stale.open(site.url);
  const caughtUp = () =>
    expect
      .poll(
        async () =>
          JSON.stringify((await stale.storage())["watchfire:1:head"]) ===
          JSON.stringify((await gm.storage())["watchfire:1:head"]),
      )
      .toBe(true);
  await stale.note("One");
  await gm.go("Journal");
  await expect(gm.main).toContainText("One");
  await gm.note("Two");
  await caughtUp();
  await expect(stale.main).not.toContainText("Two");
  await stale.tap("Undo");
  await stale.note("Three");
  await expect(gm.main).toContainText("Three");
  await expect(gm.control("button", "Undo")).toBeDisabled();
  expect(notes(await exported(gm))).toEqual(["One", "Two", "Three"]);
});

test("8. a bad backup is refused with the cause, and nothing changes", async ({ gm }) => {
  await gm.restore(saveV1);
  await gm.go("Settings");
  const cases = [
    [exportV1.slice(0, 900), "cut short"],
    [await fixture("foundry-v12.json"), "not a Watchfire backup"],
    [exportV1.replace(/"hours": ?\d+/, '"hours":-5'), "hours: −5 is outside 0–2160"],
  ];
  for (const [text, cause] of cases) {
    await gm.upload("backup.json", text);
    await expect(gm.main.getByRole("alert")).toContainText(cause);
    await expect(gm.control("button", "Import")).toBeHidden();
  }
  expect(await gm.storage()).toEqual(saveV1);
});

test.describe("in a Safari tab", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1",
  });

  test("the seven-day rule is explained before prep begins", async ({ gm }) => {
    await expect(gm.banners).toContainText(/seven days.*Home Screen/);
    await gm.tap("Understood");
    await gm.reload();
    await expect(gm.banners).toBeEmpty();
    await gm.go("Settings");
    await expect(gm.main).toContainText("seven days");
  });
});

const failures = {
  "could not be downloaded": (page) => page.route("**/*.wasm", (route) => route.abort()),
  "too old": (page) => page.addInitScript("delete window.WebAssembly"),
  // A panic reaches the page as a trap from inside the wasm.
  "hit a fault": (page) =>
    page.addInitScript(() => {
      Document.prototype.createComment = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    }),
};
for (const [message, cause] of Object.entries(failures)) {
  test(`"${message}" is a plain page that still hands over the campaigns`, async ({ page, site }) => {
    const gm = new Gm(page);
    await gm.open(site.url);
    await gm.restore(saveV1);
    await cause(page);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(message);
    expect(JSON.parse(await gm.download("Download my campaigns"))).toEqual(JSON.parse(exportV1));
  });
}
