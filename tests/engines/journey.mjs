// One journey and reload in real Firefox and WebKit, by WebDriver.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { serve } from "../../scripts/lib/server.mjs";

const found = (command) => execSync(command, { encoding: "utf8", shell: "bash" }).split("\n")[0];

// Only loopback is ever needed, so Firefox's own services go to a closed port there.
const prefs = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": 9,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": 9,
};

const engines = {
  Firefox: {
    driver: "geckodriver",
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: found("command -v firefox-esr || command -v firefox"),
        args: ["-headless"],
        prefs,
      },
    }),
  },
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: () => ({
      browserName: "MiniBrowser",
      "webkitgtk:browserOptions": { binary: found("ls /usr/lib/*/webkit2gtk-*/MiniBrowser"), args: ["--automation"] },
    }),
  },
};

for (const [name, engine] of Object.entries(engines)) {
  test(`a journey, a reload and an import in ${name}`, { timeout: 180_000 }, async () => {
    const [site, port] = [await serve("dist", { base: "/watchfire/" }), await findFreePort("127.0.0.1")];
    const driver = spawn(engine.driver, [`--port=${port}`], { stdio: "ignore" });
    let browser;
    try {
      await waitForServer(`http://127.0.0.1:${port}`, 30_000);
      browser = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities(engine.capabilities())
        .build();
      const find = (xpath) => browser.wait(until.elementLocated(By.xpath(xpath)), 30_000);
      const shown = async () =>
        Promise.all(
          ["//button[@title='Set the time']", "//*[@aria-label='Encounter']"].map(async (xpath) =>
            (await find(xpath)).getAttribute("textContent"),
          ),
        );

      await browser.get(site.url);
      await (await find("//button[.='Set out']")).click();
      await find("//b[starts-with(., 'Travel ')]");
      const before = await shown();
      assert.doesNotMatch(before[0], /Day 1, 06:00/);
      await browser.navigate().refresh();
      assert.deepEqual(await shown(), before);

      await browser.get(`${site.url}#/import`);
      await (await find("//textarea")).sendKeys("Wolf");
      assert.match(await (await find("//h3")).getAttribute("textContent"), /1 row/);
    } finally {
      await browser?.quit();
      driver.kill();
      await site.stop();
    }
  });
}
