import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { serve } from "../server/http.mjs";

function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap(folder =>
    ["chromium", "chromium-browser"].map(name => join(folder, name)),
  );
  const program = CHROMIUM || onPath.find(path => existsSync(path));
  if (!program) throw new Error("Chromium was not found. Put it on PATH, or name its program in CHROMIUM.");
  return program;
}

/** Runs each client in a Chromium page. */
export class BrowserHost {
  static async open(server, { verbose }) {
    const browser = await chromium.launch({ executablePath: findChromium() });
    return Object.assign(new BrowserHost(), { server, verbose, browser, site: await serve(server) });
  }

  async connect(userId) {
    const page = await this.browser.newPage({ viewport: { width: 1600, height: 1050 } });
    page.setDefaultTimeout(30_000);
    if (this.verbose) page.on("console", message => console.log(message.text()));
    const { name } = this.server.database.find("User", userId);
    await page.goto(`${this.site.origin}/game?user=${encodeURIComponent(name)}`, { timeout: 0 });
    await page.evaluate(() => globalThis.clientReady);
    return {
      page,
      evaluate: (source, argument) => page.evaluate(args => globalThis.runSource(...args), [source, argument]),
      close: () => page.close(),
    };
  }

  async close() {
    await this.browser.close();
    this.site.close();
  }
}
