// A real, invisible <input> over the game's text field. Only such an element gets input methods,
// on-screen keyboards and the clipboard's menu. The game draws the text.

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {import("./module.js").Box} box
 * @property {string} text
 * @property {boolean} isSecret
 * @property {boolean} isSelected
 */

export const input = /** @type {HTMLInputElement} */ (document.querySelector("input"));

/** @type {Field | null} */
let field = null;
let shownId = "";
let shownPlace = "";
let isComposing = false;
input.addEventListener("compositionstart", () => (isComposing = true));
input.addEventListener("compositionend", () => (isComposing = false));
input.addEventListener("blur", () => (isComposing = false));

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
  if (input.value !== field.text) input.value = field.text;
  const end = input.value.length;
  const start = field.isSelected ? 0 : end;
  if (input.selectionStart !== start || input.selectionEnd !== end)
    input.setSelectionRange(start, end);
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
