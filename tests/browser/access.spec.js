import AxeBuilder from "@axe-core/playwright";
import { expect, fixture, test } from "./gm.js";

/** Visits every screen and sheet of a full campaign. */
async function tour(gm, look) {
  await gm.restore(JSON.parse(await fixture("save-v1.json")));
  for (const part of ["Surprise", "Distance", "Reaction"]) {
    await gm.control("button", part).first().click();
    await look(`Play, ${part}`);
  }
  for (const sheet of ["Reaction 2d10", "Day \\d", "Presets", "Dice tray", "Show players", "Pick"]) {
    await gm.tap(new RegExp(`^${sheet}`));
    await look(sheet);
    await gm.page.keyboard.press("Escape");
  }
  await gm.choose("Rules", "Known World");
  await gm.tap("Correct conditions");
  await look("Play, correcting");
  const paths = [
    ["Region"],
    ["Party"],
    ["Tables", "Marsh", "Printed page"],
    ["Tables", "Bestiary", "Fen cat"],
    ["Plans", "The altar"],
    ["Journal", "Recap"],
    ["Settings", "One-page reference"],
  ];
  for (const link of paths.flat()) {
    await gm.go(link);
    await look(link);
  }
  await gm.go("Tables");
  await gm.tap("Import");
  await gm.write("Paste a table", "d6\n1-3 Ogre with\n2 dogs\n3-9 [Nobody]");
  await expect(gm.control("button", "Save")).toBeVisible();
  await look("Import");
}

for (const colorScheme of ["dark", "light"]) {
  test(`axe finds no WCAG 2.2 AA violation in the ${colorScheme} theme`, async ({ gm, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(gm, async (where) => {
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
          where,
        )
        .toEqual([]);
    });
  });
}

function misfits() {
  const shown = [...document.querySelectorAll("body *")].filter((element) => element.checkVisibility());
  const isSmall = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return element.matches("a, button, input, select, textarea, summary") && Math.min(width, height) < 43.9;
  };
  const scrollsSideways = (element) =>
    element.matches("html, body, header, footer, main, dialog, .panel") &&
    element.scrollWidth > element.clientWidth + 1;
  return [document.documentElement, ...shown]
    .filter((element) => isSmall(element) || scrollsSideways(element))
    .map((element) => element.outerHTML.slice(0, 100));
}

for (const [width, height, text] of [
  [390, 844, "100%"],
  [820, 1180, "100%"],
  [1180, 820, "200%"],
  [390, 844, "200%"],
]) {
  test(`at ${width} px and ${text} text, no target is under 44 px and nothing scrolls sideways`, async ({
    gm,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(
      (size) => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = size)),
      text,
    );
    await tour(gm, async (where) => expect.soft(await page.evaluate(misfits), where).toEqual([]));
  });
}

for (const [width, height] of [
  [1180, 820],
  [820, 1180],
  [390, 844],
]) {
  test(`at ${width} px the actions stay put and the result comes into view`, async ({ gm, page }) => {
    await page.setViewportSize({ width, height });
    await gm.set("GM's modifier", 10);
    const actions = ["Set out", "Check now", "Roll encounter", "Undo"].map((name) => gm.control("button", name));
    const places = () => Promise.all(actions.map((action) => action.boundingBox()));
    const before = await places();
    await gm.tap("Set out");
    await expect(gm.encounter.getByRole("status")).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
    for (const action of actions) await expect(action).toBeInViewport({ ratio: 1 });
  });
}

test("the chosen theme outlasts a reload", async ({ gm, page }) => {
  await gm.go("Settings");
  await gm.choose("Theme", "Dark");
  await gm.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
