// WebSockets to the page's server, as queues of events that the game polls.
import { fetchStatic, showNotice, stop, stopped } from "./notices.js";
import { playerKey } from "./profile.js";

// browser::SocketEvent.
const kinds = { opened: 1, received: 2, proved: 3, closed: 4, overrun: 5 };
// A server that is just starting may miss one or two, and then answer over HTTP.
const failuresBeforeNotice = 3;

/** @typedef {{kind: number, bytes: Uint8Array, at: number}} SocketEvent */
/** @type {Map<number, {socket: WebSocket, events: SocketEvent[], unread: number}>} */
const connections = new Map();
let lastId = 0;
let hasOpened = false;
let failures = 0;

const address = new URL("/ws", location.href);
const token = new URLSearchParams(location.search).get("token");
if (token) address.searchParams.set("token", token);

/**
 * @param {number} id
 * @param {number} kind
 */
function push(id, kind, bytes = new Uint8Array(), at = 0) {
  connections.get(id)?.events.push({ kind, bytes, at });
}

/** A page is not told why a WebSocket failed, so it asks again over plain HTTP. */
async function explainFailure() {
  const failure = ++failures;
  const { status } = await fetch(address, { cache: "no-store" });
  if (failures === 0) return; // Another has opened meanwhile.
  if (status === 401) {
    showNotice("password");
  } else if (status === 400 || status === 426) {
    if (!hasOpened || failure >= failuresBeforeNotice) showNotice("refused");
  }
}

// The game itself says that the server is down or busy.
const leaveToGame = () => {};

/** @param {number} maxUnreadBytes */
export function openSocket(maxUnreadBytes) {
  const id = ++lastId;
  const socket = new WebSocket(address.href.replace(/^http/, "ws"));
  const connection = { socket, events: [], unread: 0 };
  connections.set(id, connection);
  let isOpen = false;
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    if (id > 1) fetchStatic("boot.js", { method: "HEAD", cache: "no-store" }).catch(leaveToGame);
    isOpen = hasOpened = true;
    failures = 0;
    showNotice(null);
    push(id, kinds.opened);
  };
  socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ { data, timeStamp }) => {
    connection.unread += data.byteLength;
    if (connection.unread <= maxUnreadBytes) {
      push(id, kinds.received, new Uint8Array(data), timeStamp);
    } else {
      push(id, kinds.overrun);
      socket.close();
    }
  };
  socket.onclose = () => {
    if (!isOpen && connections.has(id)) explainFailure().catch(leaveToGame);
    push(id, kinds.closed);
  };
  return id;
}

/**
 * @param {number} id
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function send(id, bytes) {
  const socket = connections.get(id)?.socket;
  if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
}

/** @param {number} id */
export function closeSocket(id) {
  connections.get(id)?.socket.close();
  connections.delete(id);
}

/** @param {number} id */
export function nextSocketEvent(id) {
  const connection = connections.get(id);
  const event = connection?.events.shift();
  if (connection && event?.kind === kinds.received) connection.unread -= event.bytes.length;
  return event;
}

/**
 * @param {number} id
 * @param {Uint8Array<ArrayBuffer>} statement
 */
export function proveKey(id, statement) {
  const { privateKey, publicKey } = /** @type {CryptoKeyPair} */ (playerKey);
  Promise.all([
    crypto.subtle.sign({ name: "ECDSA", hash: "SHA-256" }, privateKey, statement),
    crypto.subtle.exportKey("spki", publicKey),
  ]).then(
    ([signature, key]) =>
      push(id, kinds.proved, Uint8Array.of(...new Uint8Array(signature), ...new Uint8Array(key))),
    (error) => stop("crashed", String(error)),
  );
}

stopped.signal.addEventListener("abort", () => [...connections.keys()].forEach(closeSocket));
