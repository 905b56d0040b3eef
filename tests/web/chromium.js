// Starts the Chromium that is on the PATH, cut off from all but loopback.
import { chromium } from "playwright-core";
import { eventually, newFolder, Program, patienceMs } from "./programs.js";

/** @param {string[]} flags */
function launch(...flags) {
  return new Program("chromium", [
    ...["--headless", "--no-sandbox", "--no-first-run", "--mute-audio", "--disable-dev-shm-usage"],
    ...["--disable-background-networking", "--disable-component-update", "--no-proxy-server"],
    ...["--disable-extensions", "--disable-component-extensions-with-background-pages"],
    "--host-resolver-rules=MAP insecure.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--window-size=640,500"],
    ...[...flags, `--user-data-dir=${newFolder()}`, "about:blank"],
  ]);
}

export async function startChromium() {
  const program = launch("--remote-debugging-port=0");
  const [endpoint] = await program.logged(/ws:\/\/127\S+(?=\n)/);
  const browser = await chromium.connectOverCDP(endpoint, { timeout: patienceMs });
  browser.on("disconnected", () => program.stop());
  return browser;
}

/**
 * A browser profile of its own.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function newProfile(browser, options = {}) {
  // Software WebGL is slow, so the window is small.
  const viewport = { width: 720, height: 444 };
  return browser.newContext({ ignoreHTTPSErrors: true, viewport, locale: "en-GB", ...options });
}

/** Driven by the DevTools protocol alone, since Playwright never lets a tab be hidden. */
export class BareChromium {
  program = launch(
    "--remote-debugging-pipe",
    "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1",
  );
  #received = "";
  #lastId = 0;

  constructor() {
    this.program.child.stdio[4]?.on("data", (bytes) => (this.#received += bytes));
  }

  get #messages() {
    return this.#received
      .split("\0")
      .slice(0, -1)
      .map((text) => JSON.parse(text));
  }

  /** @param {string} event */
  count(event) {
    return this.#messages.filter((message) => message.method === event).length;
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {string} [sessionId]
   */
  async send(method, params, sessionId) {
    const id = ++this.#lastId;
    const pipe = /** @type {import("node:stream").Writable} */ (this.program.child.stdio[3]);
    pipe.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await eventually(() => this.#messages.find((each) => each.id === id));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
}
