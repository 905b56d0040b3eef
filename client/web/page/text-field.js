// A real, invisible <input> over the game's text field. Only such an element gets input methods,
// on-screen keyboards and the clipboard's menu. The game draws the text.

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {import("./module.js").Box} box
 * @property {string} text
 * @property {boolean} isSecret
 * @property {number} anchor The selection's ends, as indexes into `text`.
 * @property {number} caret
 */

export const input = /** @type {HTMLInputElement} */ (document.querySelector("input"));

/** @type {Field | null} */
let field = null;
let shownId = "";
let shownPlace = "";
// The selection that both sides last agreed on.
let sharedSelection = "";
let isComposing = false;
input.addEventListener("compositionstart", () => (isComposing = true));
input.addEventListener("compositionend", () => (isComposing = false));
input.addEventListener("blur", () => (isComposing = false));

/** The input's anchor and caret. */
export function selection() {
  const ends = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  return input.selectionDirection === "backward" ? ends.reverse() : ends;
}

/** True once for each time that the browser moves it, as for a phone's selection handles. */
export function hasNewSelection() {
  const before = sharedSelection;
  sharedSelection = selection().join();
  return field !== null && sharedSelection !== before;
}

/**
 * It only takes note: moving the focus fires events, which must not enter the game while it runs.
 * @param {Field | null} focused
 */
export function setField(focused) {
  field = focused;
}

/**
 * @param {number} pixelRatio
 * @param {boolean} takesFocus Else only a new field does, so that a keyboard which the player has
 *   put away stays away.
 */
export function syncField(pixelRatio, takesFocus) {
  const place = JSON.stringify(field?.box ?? null);
  const isNew = (field?.id ?? "") !== shownId;
  const hasMoved = isNew || place !== shownPlace;
  shownId = field?.id ?? "";
  shownPlace = place;
  if (!field) {
    if (!hasMoved) return;
    input.blur();
    input.hidden = true;
    input.value = "";
    return;
  }
  if (hasMoved) {
    const { x, y, width, height } = field.box;
    for (const [side, pixels] of Object.entries({ left: x, top: y, width, height })) {
      input.style.setProperty(side, `${pixels / pixelRatio}px`);
    }
    input.type = field.isSecret ? "password" : "text";
    input.hidden = false;
  }
  if (isNew || takesFocus) input.focus();
  if (isComposing) return; // Any change would end the composition.
  const wanted = `${field.anchor},${field.caret}`;
  // A selection that the browser has just made must last until the game is told of it.
  if (!isNew && wanted === sharedSelection && input.value === field.text) return;
  if (input.value !== field.text) input.value = field.text;
  const { anchor, caret } = field;
  const direction = caret < anchor ? "backward" : "forward";
  if (selection().join() !== wanted)
    input.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), direction);
  sharedSelection = selection().join();
}

/** @param {string} text */
export function copy(text) {
  // Plain HTTP has no navigator.clipboard.
  function copyByCommand() {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    document.execCommand("copy");
    document.removeEventListener("copy", supply);
  }
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(copyByCommand);
  else copyByCommand();
}
