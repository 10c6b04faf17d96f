import { expect, test } from "./gm.js";

test("the first visit is one tap from an encounter", async ({ gm }) => {
  await expect(gm.clock).toContainText("Day 1, 06:00");
  await expect(gm.control("spinbutton", "Members")).toHaveValue("4");
  await gm.tap("Roll encounter");
  await expect(gm.encounter).toContainText("Starter content");
  await expect(gm.clock).toContainText("Day 1, 06:00");
});

test("a Known World journey stops at its encounter, survives a reload and continues", async ({ gm }) => {
  await gm.choose("Terrain", "Ocean");
  await gm.set("Hours", 12);
  await expect(gm.odds).toContainText("27.1%");
  await gm.tick("Own dice");
  await gm.tap("Set out");
  await gm.dice(["Check 1", 7], ["Check 2", 1], ["Ten-minute mark", 3]);
  await gm.appRollsTheRest();
  await expect(gm.clock).toContainText("Day 1, 10:30");
  const card = await gm.encounter.innerText();

  await gm.reload();
  await expect(gm.clock).toContainText("Day 1, 10:30");
  await expect(gm.control("radio", "Ocean")).toBeChecked();
  expect(await gm.encounter.innerText()).toBe(card);
  await gm.tap("Continue 7 h 30 min left");
  await gm.dice(["Check", 9]);
  await expect(gm.clock).toContainText("Day 1, 18:00");
  await expect(gm.headline).toHaveText("All quiet.");
});

test("a Known World camp runs through the night watches", async ({ gm }) => {
  await gm.tap("Day 1");
  await gm.tap("To dusk");
  await gm.tap("Close");
  await gm.choose("Activity", "Camp");
  await gm.set("Hours", 12);
  await expect(gm.odds).toContainText(/65\.7%.*3 night watches/s);
  await gm.tick("Own dice");
  await gm.tap("Make camp");
  await gm.dice(["Check 1", 4], ["Check 2", 4], ["Check 3", 10]);
  await expect(gm.clock).toContainText("Day 2, 06:00");
});

test("a 2d10 journey itemises its odds, and a spotter stays pinned", async ({ gm }) => {
  await gm.choose("Rules", "2d10");
  await expect(gm.odds).toContainText("impossible");
  await gm.choose("Terrain", "Plains");
  await gm.set("Mounts", 4);
  await expect(gm.odds).toContainText(/97\.8%.*2 checks.*\+8.*Open ground\+5.*\+13.*85%.*45%/s);
  await gm.tick("Own dice");
  await gm.tap("Set out");
  await gm.dice(["2d10", 21]);
  await expect(gm.dialog.getByRole("alert")).toContainText("2–20");
  await gm.dice(["2d10", 7]);
  await gm.appRollsTheRest();
  await gm.tick("Own dice", false);
  await gm.choose("The spotter", "Sets a trap");
  await expect(gm.headline).toContainText("spotted the party. They set a trap.");

  await gm.tap("Show players");
  await expect(gm.dialog).toContainText("All seems quiet.");
  await gm.tap("Close");
  await gm.tap("Raise hue and cry");
  await expect(gm.odds).toContainText("certain");
  await gm.tap("Day 1");
  await gm.tap("+10 min");
  await gm.tap("Close");
  await gm.tap("Bring in");
  await expect(gm.encounter).toContainText(/Hostile\..*from ambush/s);
  await expect(gm.control("button", "Bring in")).toBeHidden();
});

test("a 2d10 camp has no pace, and a check for each 8 hours", async ({ gm }) => {
  await gm.choose("Rules", "2d10");
  await gm.choose("Activity", "Camp");
  await expect(gm.control("radiogroup", "Pace")).toBeHidden();
  await gm.set("Members", 5);
  await gm.choose("Area", "Rural");
  await gm.tick("Hostile patrols");
  await gm.choose("Forest", "Heavy");
  await gm.set("Hours", 12);
  await expect(gm.odds).toContainText(/48\.2%.*28%.*3%/s);
  await gm.tick("Own dice");
  await gm.tap("Make camp");
  await gm.dice(
    ["Check 1", 13],
    ["Check 2", 19],
    ["Ten-minute mark", 24],
    ["Hostile force", 1],
    ["Number appearing", 6],
  );
  await gm.appRollsTheRest();
  await expect(gm.headline).toContainText("6 enemies on patrol");
  await expect(gm.clock).toContainText("Day 1, 18:00");
});

test("an empty or out-of-range number names the range and changes nothing", async ({ gm }) => {
  const hours = gm.control("spinbutton", "Hours");
  await gm.set("Hours", 5);
  for (const typed of ["", "2500", "-1", "1.5"]) {
    await hours.clear();
    await hours.pressSequentially(typed);
    await expect(hours).toHaveAccessibleDescription(/0 to 2160/);
    await expect(gm.odds).toContainText("in 5 h");
  }
  await gm.tap("Set out");
  await expect(gm.clock).toContainText("Day 1, 06:00");
});

test("a change of region drives the odds and the reception", async ({ gm }) => {
  await gm.go("Party");
  await gm.tap("Add member");
  await gm.write("Name", "Irsa");
  await gm.control("combobox", "Ancestry").selectOption("Húldar");
  await gm.go("Region");
  await expect(gm.control("radiogroup", "Region").getByRole("radio")).toHaveCount(14);
  await gm.choose("Region", "Val Cadma");
  await expect(gm.control("table", "Disposition").getByRole("row", { name: /Irsa/ })).toContainText(
    "Marked (−4): 4 toward hostile",
  );
  await expect(gm.control("table", "Heat map").getByRole("cell")).toHaveCount(120);
  await gm.choose("Region", "Vysandárien");
  await expect(gm.control("region", "Frequency").getByRole("row", { name: /^Rare/ })).toContainText("↑ Uncommon");
  await gm.go("Play");
  await expect(gm.odds).toContainText(/51%.*Vysandárien\+1/s);
});

test("a Dead Lands expedition has its checklist, daily ruins and warped magic", async ({ gm }) => {
  await gm.go("Region");
  await gm.choose("Region", "The Dead Lands");
  await gm.go("Play");
  for (const point of ["What the party knows", "What they have prepared", "What they will do"])
    await gm.control("checkbox", point).click();
  await expect(gm.encounter).not.toContainText("checklist");
  await gm.choose("Terrain", "Desert");
  await gm.tick("Own dice");
  await gm.tap("Set out");
  await gm.dice(["Check 1", 5], ["form", 1], ["condition", 5], ["occupied", 1]);
  await gm.appRollsTheRest();
  await expect(gm.encounter).toContainText(/guarding a ruin.*watchtower, intact and sealed.*warped/s);
  await gm.tick("Own dice", false);
  await gm.tap("Meet them");
  await expect(gm.headline).toContainText(" m off");
});

test("a dungeon delve counts turns, checks on the hour and for noise", async ({ gm }) => {
  await gm.choose("Activity", "Dungeon");
  await gm.set("Dungeon level", 5);
  await gm.set("Activity bonus", 1);
  await gm.tick("Own dice");
  await gm.tap("Noise check");
  await gm.dice(["Check", 3]);
  for (let turn = 0; turn < 6; turn++) await gm.tapAgain("One turn");
  await gm.dice(["Check", 2], ["Frequency", 80], ["Entry", 1]);
  await gm.appRollsTheRest();
  await gm.tick("Own dice", false);
  await expect(gm.clock).toContainText("Day 1, 07:00");
  const shift = gm.control("button", /^Level (up|down)/).first();
  const level = (await shift.innerText()).match(/\d+/)[0];
  await shift.click();
  await expect(gm.control("button", "What")).toContainText(`level ${level},`);
});

test("a Combined plan stops the leg, and its triggers reach the journal", async ({ gm }) => {
  await gm.go("Plans");
  await gm.tap("New plan");
  await gm.write("Name", "The altar");
  await gm.choose("Kind", "Combined");
  await gm.write("Description", "Wet stone.");
  await gm.write("Creatures", "3 [Wolf]");
  await gm.tap("Add trigger");
  await gm.write("Trigger 1", "They search the altar");
  await gm.tick("At a day and hour");
  await gm.set("Hour", 9);
  await gm.go("Play");
  await expect(gm.encounter).toContainText("Combined plan: The altar");
  await gm.set("GM's modifier", -10);
  await gm.choose("Activity", "Camp");
  await gm.tap("Make camp");
  await expect(gm.clock).toContainText("Day 1, 09:00");
  await expect(gm.encounter).toContainText(/3 wolves.*Wet stone/s);
  await gm.tick("They search the altar");
  await gm.go("Journal");
  await expect(gm.main).toContainText(/The altar: 3 wolves.*Triggered: They search the altar/);
});

test("a double tap rolls once, and redo brings back the same dice", async ({ gm }) => {
  await gm.control("button", "Roll encounter").evaluate((button) => [button.click(), button.click()]);
  const headline = await gm.headline.innerText();
  await gm.tap("Undo the encounter");
  await expect(gm.control("button", "Undo")).toBeDisabled();
  await gm.tap("Redo");
  await expect(gm.headline).toHaveText(headline);
});

test("presets, the dice tray and the keyboard", async ({ gm, page }) => {
  await gm.choose("Terrain", "Swamp");
  await gm.tap("Presets");
  await gm.write("Preset name", "Fen road");
  await gm.tap("Save preset");
  await page.keyboard.press("Escape");
  await gm.choose("Terrain", "Hills");
  await gm.tap("Fen road");
  await expect(gm.control("radio", "Swamp")).toBeChecked();
  await page.keyboard.press("z");
  await expect(gm.control("radio", "Hills")).toBeChecked();
  await page.keyboard.press("d");
  await gm.write("Dice", "1d1+2d1");
  await page.keyboard.press("Enter");
  await expect(gm.dialog).toContainText("3 (1, 1, 1)");
  await gm.write("Dice", "1d0");
  await expect(gm.dialog).toContainText("at least 1 side");
  await gm.tap("Close");
  await page.keyboard.press("?");
  await expect(gm.dialog).toContainText("Keyboard shortcuts");
});

test("the screen is kept awake on Play only", async ({ gm, page }) => {
  await page.addInitScript(() => {
    window.held = 0;
    navigator.wakeLock.request = async () => (window.held++, { release: () => window.held-- });
  });
  await gm.reload();
  expect(await page.evaluate("held")).toBe(1);
  await gm.go("Party");
  expect(await page.evaluate("held")).toBe(0);
});
