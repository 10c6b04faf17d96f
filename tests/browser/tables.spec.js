import { expect, fixture, test } from "./gm.js";

async function paste(gm, text) {
  await gm.go("Tables");
  await gm.tap("Import");
  await gm.write("Paste a table", text);
  return gm.control("region", "Preview");
}

test("a pasted table is corrected in the preview, and rolled on Play", async ({ gm }) => {
  const preview = await paste(gm, "d6 Fen\n1-3 Ogre with\n2 dogs\n3-5 2d4 [Wolf]");
  await expect(preview).toContainText(/3 is on two rows.*6 is on no row.*Joined the next line/s);
  await gm.tap("Edit row 2");
  await gm.write("Roll, row 2", "4-6");
  await expect(preview).not.toContainText("no row");
  await gm.tick("Use on Play");
  expect(await gm.storage()).toEqual({});
  await gm.tap("Save 1 table");
  await gm.tap("Test roll");
  await expect(gm.main).toContainText(/Rolled \d: (Ogre with 2 dogs|\d wolves)/);

  await gm.go("Play");
  await expect(gm.encounter).toContainText("Nothing yet");
  await gm.tick("Own dice");
  await gm.tap("Roll encounter");
  await gm.dice(["Table: roll d6", 5], ["Number appearing: roll 2d4", 7]);
  await gm.appRollsTheRest();
  await expect(gm.encounter).toContainText(/Your table “Fen”.*7 wolves/s);
});

test("a file can be picked or dropped, and one past the limit is refused", async ({ gm, page }) => {
  const preview = await paste(gm, "");
  await gm.upload("marsh.json", await fixture("foundry-v13.json"));
  await expect(preview).toContainText(/Marsh hag/);
  await gm.upload("huge.csv", "x".repeat(6_000_000));
  await expect(preview).toContainText("5 MB");
  await gm.upload("wide.txt", Buffer.from("\ufeffd4\tResult\r\n1-4\tHúldar", "utf16le"));
  await expect(preview).toContainText("Húldar");
  await gm.go("Play");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Wolf\nElk"], "Dropped.txt"));
    document
      .querySelector("main")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(preview).toContainText("Dropped · 1d2 · 2 rows");
});

test("the GM's text stays text on screen, in print and in every export", async ({ gm, page }) => {
  const texts = ["<img src=x onerror=alert(1)>", "=1+1"];
  await paste(gm, texts.join("\n"));
  await gm.tap("Save");
  const exports = [await gm.download("CSV"), await gm.download("Obsidian"), await gm.download("Foundry")];
  expect(exports[0]).toContain("2,'=1+1");
  await gm.go("Printed page");
  await page.emulateMedia({ media: "print" });
  await expect(gm.main.getByRole("cell")).toHaveText([texts[0], "50%", texts[1], "50%"]);
  await expect(gm.control("link", "Play")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  for (const text of exports) {
    await expect((await paste(gm, text)).locator(".cells > span:first-of-type")).toHaveText(texts);
    await gm.tap("Cancel");
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test("a 2–20 table is filled in one tap, then edited", async ({ gm }) => {
  await gm.go("Tables");
  await gm.tap("New table");
  await gm.choose("Rolled on", "2–20");
  await gm.tap("Fill from the bestiary");
  await expect(gm.control("textbox", "Result, row 19")).toHaveValue(/^\[.+\]$/);
  await gm.write(/^Slot, row 1$/, "21");
  await expect(gm.main).toContainText(/21 cannot be rolled.*2 is on no row/s);
});

test("the bestiary is edited, exported and imported", async ({ gm }) => {
  await gm.go("Tables");
  await gm.go("Bestiary");
  await gm.tick("Use the starter bestiary", false);
  await gm.tap("New entry");
  await gm.write("Name", "");
  await expect(gm.main.getByRole("alert")).toHaveText("An entry needs a name.");
  await gm.write("Name", "Fen cat");
  await gm.set("XP", 501);
  await expect(gm.main).toContainText("Creature level 6.");
  await gm.go("All entries");
  const csv = await gm.download("Export CSV");
  expect(csv).toMatch(/Fen cat,.*,501,/);
  await gm.tap("Import CSV");
  await gm.upload("Bestiary.csv", "Name,Kind\nfen cat,Beast\nMoth");
  await expect(gm.control("region", "Preview")).toContainText("1 new; 1 will replace");
  await gm.tap("Save 2 entries");
  await expect(gm.main.getByRole("listitem")).toHaveText([/fen cat.*Beast.*level 6/, /Moth/]);
  await gm.go("Play");
  await gm.tap("Roll encounter");
  await expect(gm.encounter).toContainText(/Your entry.*(fen cat|Moth)/s);
});

test("the reference prints on one page", async ({ gm, page }) => {
  await gm.go("Settings");
  await gm.go("One-page reference");
  await expect(gm.main.getByRole("row", { name: /^16–18/ })).toHaveText("16–18ThreateningThreateningHostileHostile");
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});
