// Starts each engine for one test. Every driver is named, so that Selenium downloads nothing.

import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../scripts/lib/on-path.mjs";
import { skipWithout } from "../support/skip.js";

const firefoxPath = process.env.FIREFOX || onPath("firefox-esr", "firefox");

/** The `skip` option for each engine's tests. */
export const skips = {
  Firefox: skipWithout("firefox", firefoxPath) || skipWithout("geckodriver"),
  WebKit: skipWithout("WebKitWebDriver"),
};

async function session(t, service, capabilities) {
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), capabilities, () =>
    service.kill(),
  );
  t.after(() => driver.quit());
  await driver.getSession();
  return driver;
}

export const engines = {
  Firefox(t) {
    const options = new firefox.Options().setBinary(firefoxPath).addArguments("-headless");
    return session(t, new firefox.ServiceBuilder(onPath("geckodriver")).build(), options);
  },

  async WebKit(t) {
    const port = await findFreePort();
    const service = new DriverService(onPath("WebKitWebDriver"), { port, args: [`--port=${port}`], loopback: true });
    // With no options, the driver starts its own MiniBrowser in automation mode.
    return session(t, service, new Capabilities());
  },
};
