// Runs the native server and headless client from build/bin, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
// Only a failing test waits this long.
export const patienceMs = 120_000;

const scratch = mkdtempSync(join(tmpdir(), "linefall-web-"));
/** @type {Set<import("node:child_process").ChildProcess>} */
const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

/**
 * Gives the first true value of `check`.
 * @template T
 * @param {() => T | Promise<T>} check
 * @param {() => string} explain
 * @returns {Promise<Exclude<NonNullable<T>, false>>}
 */
export async function eventually(check, explain = () => "") {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(50)) {
    const value = await check();
    if (value) return /** @type {Exclude<NonNullable<T>, false>} */ (value);
  }
  throw new Error(`never true: ${check}\n${explain()}`);
}

export class Program {
  out = "";
  log = "";

  /**
   * @param {string} path
   * @param {string[]} flags
   */
  constructor(path, flags) {
    const env = { ...process.env, XDG_CONFIG_HOME: newFolder() };
    // The last two are for Chromium's DevTools.
    const stdio = Array(5).fill("pipe");
    this.child = /** @type {import("node:child_process").ChildProcessWithoutNullStreams} */ (
      spawn(path, flags, { env, stdio })
    );
    children.add(this.child);
    this.child.stdout.setEncoding("utf8").on("data", (text) => (this.out += text));
    this.child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));
    this.exited = once(this.child, "exit").then(() => children.delete(this.child));
  }

  /** @param {RegExp} pattern */
  logged(pattern) {
    return eventually(
      () => pattern.exec(this.out + this.log),
      () => this.out + this.log,
    );
  }

  /**
   * The first line of JSON that has this field.
   * @param {string} field
   */
  json(field) {
    const lines = () =>
      this.out
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    return eventually(
      () => lines().find((line) => field in line),
      () => this.out + this.log,
    );
  }

  async stop() {
    this.child.kill();
    await this.exited;
  }
}

export class Server {
  #folder = newFolder();
  /** @type {Program[]} */
  #clients = [];
  /** @type {Program | undefined} */
  #program;
  address = "127.0.0.1:0";
  operatorAddress = "127.0.0.1:0";

  get url() {
    return `https://${this.address}`;
  }

  /**
   * Again, it takes the same ports and data.
   * @param {string[]} flags
   */
  async start(...flags) {
    await this.#program?.stop();
    const program = new Program(join(root, "build/bin/linefall-server"), [
      ...["--listen", this.address, "--http", this.operatorAddress, "--lan-port", "0"],
      ...["--data-dir", this.#folder, "--threads", "1", "--drain-seconds", "0", ...flags],
    ]);
    this.#program = program;
    this.address = (await program.logged(/for players on (\S+)\n/))[1];
    this.operatorAddress = (await program.logged(/for HTTP on (\S+)\n/))[1];
    return this;
  }

  /**
   * @param {string} command
   * @param {string[]} flags
   */
  cli(command, ...flags) {
    const all = [command, "--server", this.address, "--json", ...flags];
    const client = new Program(join(root, "build/bin/linefall-cli"), all);
    this.#clients.push(client);
    return client;
  }

  /**
   * As the JSON API has it, once it is open.
   * @param {string} name
   */
  room(name) {
    return eventually(async () => {
      const response = await fetch(`http://${this.operatorAddress}/api/rooms/${name}`);
      const room = await response.json();
      return response.ok && room;
    });
  }

  async stop() {
    await Promise.all(this.#clients.map((client) => client.stop()));
    await this.#program?.stop();
  }
}
