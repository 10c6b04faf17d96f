import { expect, test } from "./gm.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a whole evening", async ({ gm, page }) => {
  await test.step("a player is absent", async () => {
    await gm.go("Party");
    await gm.tap("Add member");
    await gm.write("Name", "Bram");
    await gm.tick("Absent");
    await gm.go("Play");
    await expect(gm.control("spinbutton", "Members")).toHaveValue("3");
  });

  await test.step("a march is interrupted, on typed dice", async () => {
    await gm.choose("Rules", "2d10");
    await gm.choose("Terrain", "Plains");
    await gm.set("Mounts", 3);
    await gm.tick("Several-day march");
    await expect(gm.odds).toContainText("in 3 days, with 12 checks");
    await gm.tick("Own dice");
    await gm.tap("Set out");
    await gm.dice(["Check 1", 5], ["next ruin", 8], ["Check 2", 15], ["Ten-minute mark", 6], ["People or not", 90]);
    await gm.appRollsTheRest();
    await gm.tick("Own dice", false);
    await gm.pick("Wolf");
    await expect(gm.clock).toContainText("Day 1, 11:00");
    await gm.tap("How many");
    await gm.set("Number appearing", 5);
    await gm.tap("Reaction");
    await gm.tap("Reaction 2d10");
    await gm.dice(["Reaction", 12]);
    await expect(gm.headline).toContainText(/^5 wolves.*They are Cautious\.$/);
    await gm.choose("The party's approach", "Hostile");
    await expect(gm.headline).toContainText("They are Threatening.");
  });

  const card = await gm.headline.innerText();
  await test.step("it was raining after all, and then it was not", async () => {
    await gm.tap("Correct conditions");
    await gm.choose("Weather", "Light");
    await expect(gm.odds).toContainText("Light rain");
    await expect(gm.encounter).toContainText("Rolled 15 (typed): spotted");
    await gm.tap("Done");
    await gm.tap("Undo the correction of weather");
    await expect(gm.headline).toHaveText(card);
  });

  await test.step("the tablet reloads during the encounter", async () => {
    await gm.write("Outcome", "Driven off with <fire>");
    await gm.reload();
    await expect(gm.headline).toHaveText(card);
    await expect(gm.control("button", "Continue")).toContainText("2 days 19 h left");
    await gm.tap("Show players");
    await expect(gm.dialog).toContainText("5 wolves");
    await expect(gm.dialog).not.toContainText(/Threatening|fire>|XP/);
    await gm.tap("Close");
  });

  await test.step("a dungeon", async () => {
    await gm.choose("Activity", "Dungeon");
    await gm.set("Hours", 2);
    await gm.tick("Resting");
    await gm.tick("Own dice");
    await gm.tap("Make camp");
    await gm.dice(["Check 1", 2], ["Check 2", 10]);
    await expect(gm.clock).toContainText("Day 1, 13:00");
  });

  await test.step("a recap", async () => {
    await gm.note("Bram is back next week");
    await gm.write("Search", "FIRE");
    await expect(gm.main.getByRole("listitem")).toHaveText([/5 wolves.*Driven off with <fire>/]);
    await gm.go("Recap");
    await gm.tap("Copy as Markdown");
    await expect(page.locator("#toast")).toHaveText("Copied.");
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
      "# My campaign, day 1",
      "",
      "## Day 1",
      "",
      "- **06:00** March 5 h · Plains, Norderenn",
      `- **11:00** ${card} — Driven off with \\<fire>`,
      "- **11:00** Rest 2 h · Dungeon level 1, Norderenn",
      "- **13:00** Bram is back next week",
      "",
    ]);
  });
});
