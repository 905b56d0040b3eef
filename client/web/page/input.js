// Passes the keyboard, pointer and touch to the game.
import { byteLength, newText } from "./module.js";
import { hasNotice, stopped } from "./notices.js";
import { hasNewSelection, input, selection } from "./text-field.js";

/**
 * @typedef {object} Target
 * @property {import("./exports.js").Game} game
 * @property {(isTouch?: boolean) => void} finishInput
 * @property {(event: MouseEvent) => [number, number]} placeOf In the canvas's pixels.
 */

// By WheelEvent.deltaMode: pixels, lines and pages.
const wheelUnitsPerNotch = [60, 3, 1];
const layoutCheckMs = 1000;
// Touched::Phase.
const touchPhases = /** @type {const} */ ([
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
]);

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} handle
 */
function listen(type, handle) {
  addEventListener(type, (event) => hasNotice() || handle(event), {
    passive: false,
    signal: stopped.signal,
  });
}

/** @param {Target} target */
export function listenToKeyboard({ game, finishInput }) {
  /** @type {Set<string>} */
  const down = new Set();
  /** @param {KeyboardEvent} event On-screen keyboards name Enter and Backspace, but not a place. */
  const codeOf = (event) => event.code || event.key;
  /** @param {Event} event */
  function releaseAll(event) {
    down.clear();
    game.lose_focus(event.timeStamp);
  }

  listen("keydown", (event) => {
    const isForInputMethod = event.isComposing || event.keyCode === 229 || event.key === "Dead";
    if (isForInputMethod && event.target === input) return;
    const code = codeOf(event);
    // The game let go of a key that was held while the page was away.
    if (event.repeat && !down.has(code)) return event.preventDefault();
    down.add(code);
    const text = [...event.key].length === 1 ? event.key : "";
    const { shiftKey, ctrlKey, altKey, metaKey, timeStamp } = event;
    if (!game.key_down(newText(code), newText(text), shiftKey, ctrlKey, altKey, metaKey, timeStamp))
      return;
    event.preventDefault();
    finishInput();
  });
  listen("keyup", (event) => {
    // macOS reports no other release while Command is down.
    if (event.key === "Meta") releaseAll(event);
    // Firefox would open its menu.
    if (down.delete(codeOf(event)) && event.key === "Alt") event.preventDefault();
    game.key_up(newText(codeOf(event)), event.timeStamp);
  });
  // Even behind a notice, or a key would stay down.
  addEventListener("blur", releaseAll, { signal: stopped.signal });
  addEventListener("visibilitychange", releaseAll, { signal: stopped.signal });
  listen("paste", (event) => {
    event.preventDefault();
    game.paste(newText(event.clipboardData?.getData("text/plain") ?? ""), event.timeStamp);
    finishInput();
  });
  /** @param {Event} event */
  function passField(event) {
    if (!hasNewSelection() && event.type !== "input") return;
    const [anchor, caret] = selection().map((end) => byteLength(input.value.slice(0, end)));
    game.replace_text(newText(input.value), anchor, caret, event.timeStamp);
    finishInput();
  }
  listen("input", passField);
  document.addEventListener("selectionchange", passField, { signal: stopped.signal });
}

/** @param {Target} target */
export function listenToPointers({ game, finishInput, placeOf }) {
  /** @type {[number, number] | null} */
  let clickedAt = null;

  for (const [phase, type] of touchPhases.entries()) {
    listen(type, (event) => {
      if (event.pointerType !== "touch") return;
      game.touch(phase, event.pointerId, ...placeOf(event), event.timeStamp);
      if (type !== "pointermove") finishInput(true);
    });
  }
  listen("pointerdown", (event) => {
    if (event.pointerType === "touch" || event.button !== 0) return;
    clickedAt = placeOf(event);
    game.click(...clickedAt, event.timeStamp);
    finishInput();
  });
  listen("pointermove", (event) => {
    if (event.pointerType === "touch") return;
    if ((event.buttons & 1) === 0) clickedAt = null;
    game.move_pointer(...placeOf(event), event.timeStamp);
    if (clickedAt) game.drag(...clickedAt, ...placeOf(event), event.timeStamp);
  });
  // These would take the focus from the text field, zoom, or cover the game with a menu.
  for (const type of /** @type {const} */ (["mousedown", "touchend", "contextmenu"])) {
    listen(type, (event) => {
      // The input keeps its menu. Its text is not where the game draws it, so it must place no caret.
      const placesCaret = event.type === "mousedown" && "button" in event && event.button === 0;
      if ((event.target === input && !placesCaret) || !event.cancelable) return;
      event.preventDefault();
      if (!document.hasFocus()) focus();
    });
  }
  listen("wheel", (event) => {
    if (event.ctrlKey) return; // It zooms.
    const units = wheelUnitsPerNotch[event.deltaMode] ?? 1;
    game.scroll(event.deltaX / units, event.deltaY / units, event.timeStamp);
  });
}

/**
 * Tells the game what each key types, where the browser can say. No event reports a change.
 * @param {Target} target
 */
export function watchLayout({ game }) {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (
    navigator
  );
  let known = "";
  async function check() {
    const layout = await keyboard?.getLayoutMap();
    if (!layout || stopped.signal.aborted) return;
    const listing = [...layout].map(([code, text]) => `${code} ${text}\n`).join("");
    if (listing !== known) game.set_layout(newText(listing));
    known = listing;
    setTimeout(check, layoutCheckMs);
  }
  // A page inside another site's frame is refused, and keeps the US labels.
  check().catch(() => {});
}
