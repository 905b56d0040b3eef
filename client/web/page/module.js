// Loads a WebAssembly module, and moves text and bytes in and out of its memory.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @type {import("./exports.js").Runtime} */
let runtime;

/**
 * A view of a browser::Bytes, which holds until the module next runs.
 * @param {number} address
 */
export function bytesAt(address) {
  const [data, size] = new Uint32Array(runtime.memory.buffer, address, 2);
  return new Uint8Array(runtime.memory.buffer, data, size);
}

/**
 * @param {number} address
 * @param {number} [length] In bytes, for only its start.
 */
export const textAt = (address, length) => decoder.decode(bytesAt(address).subarray(0, length));

/** @param {string} text */
export const byteLength = (text) => encoder.encode(text).length;

/**
 * @param {number} address
 * @returns {Box}
 */
export function boxAt(address) {
  const [x, y, width, height] = new Int32Array(runtime.memory.buffer, address, 4);
  return { x, y, width, height };
}

/** @param {number} address */
export const colourAt = (address) => new Uint8Array(runtime.memory.buffer, address, 4);

/**
 * @param {number} address
 * @param {number} value
 */
export function setDouble(address, value) {
  new DataView(runtime.memory.buffer).setFloat64(address, value, true);
}

/**
 * @param {number} address Of a C++ string.
 * @param {string | Uint8Array} value
 */
export function setText(address, value) {
  const bytes = typeof value === "string" ? encoder.encode(value) : value;
  const data = runtime.resize_text(address, bytes.length); // It may replace the memory's buffer.
  new Uint8Array(runtime.memory.buffer).set(bytes, data);
}

/** @param {string | Uint8Array} value */
export function newText(value) {
  const text = runtime.new_text();
  setText(text, value);
  return text;
}

/**
 * The C library imports a system's calls. A page has no files or environment to give it.
 * @param {WebAssembly.Module} module
 */
function systemCalls(module) {
  const notSupported = 52;
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const calls = { env: {}, wasi_snapshot_preview1: {} };
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    if (group in calls) calls[group][name] = () => (group === "env" ? -notSupported : notSupported);
  }
  calls.wasi_snapshot_preview1.environ_get = () => 0;
  calls.wasi_snapshot_preview1.environ_sizes_get = (/** @type {number[]} */ ...addresses) => {
    for (const address of addresses) new Uint32Array(runtime.memory.buffer, address, 1)[0] = 0;
    return 0;
  };
  return calls;
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} browser The functions of browser.hpp.
 */
export async function instantiate(module, browser) {
  const { exports } = await WebAssembly.instantiate(module, { ...systemCalls(module), browser });
  runtime = /** @type {typeof runtime} */ (/** @type {unknown} */ (exports));
  runtime._initialize();
  return exports;
}
