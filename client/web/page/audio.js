// Plays the samples that the game synthesises, through Web Audio.

// Beyond this a new sound is left out, since cutting an old one short would click.
const maxVoices = 24;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
let voices = 0;

/** A browser allows sound only from the handler of a key, click or tap. OBS always does. */
export function wakeAudio() {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext({ latencyHint: "interactive" });
  if (context.state !== "running") context.resume().catch(console.warn);
}

/**
 * @param {number} sound
 * @param {number} sampleRate
 * @param {Uint8Array} bytes Of 16-bit samples.
 */
export function defineSound(sound, sampleRate, bytes) {
  if (typeof AudioBuffer === "undefined" || bytes.length === 0) return;
  const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; ++index) channel[index] = samples[index] / 32768;
  sounds.set(sound, buffer);
}

/**
 * @param {number} sound
 * @param {number} gain
 */
export function playSound(sound, gain) {
  const buffer = sounds.get(sound);
  // A suspended context would play them all together later.
  if (context?.state !== "running" || !buffer || voices >= maxVoices) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.addEventListener("ended", () => --voices);
  ++voices;
  source.start();
}
