// Passes the gamepads to the game. They send no events, and so are polled.

// PadControl has the buttons, and then the axes.
const buttonCount = 16;
const controlCount = 20;

/**
 * @param {Gamepad} pad
 * @param {number} control
 */
function positionOf(pad, control) {
  const isButton = control < buttonCount;
  const index = isButton ? control : control - buttonCount;
  // Unknown pads agree only on the first stick and six buttons.
  if (pad.mapping !== "standard" && index >= (isButton ? 6 : 2)) return 0;
  return (isButton ? pad.buttons[index]?.value : pad.axes[index]) ?? 0;
}

/**
 * Gives the function that polls them.
 * @param {import("./input.js").Target} target
 */
export function gamepadPoller({ game, finishInput }) {
  /** @type {Map<number, number[]>} The positions of each pad's controls, by its place in the list. */
  const known = new Map();
  return () => {
    const now = performance.now();
    const pads = navigator.getGamepads?.() ?? [];
    game.focus_gamepads(document.hasFocus(), now);
    for (const index of known.keys()) {
      if (!pads[index] && known.delete(index)) game.unplug_gamepad(index, now);
    }
    for (const [index, pad] of pads.entries()) {
      if (!pad) continue;
      const positions = known.get(index) ?? Array(controlCount).fill(0);
      known.set(index, positions);
      const at = Math.min(pad.timestamp, now);
      positions.forEach((before, control) => {
        const value = positionOf(pad, control);
        positions[control] = value;
        if (value !== before && game.move_gamepad(index, control, value, at)) finishInput();
      });
    }
  };
}
