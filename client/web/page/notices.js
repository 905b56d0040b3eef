// Shows the notices of game.html, which say what to do when the game cannot run or connect.

export const isOverlay = document.body.classList.contains("overlay");

/** After a notice that only a reload can clear. */
export const stopped = new AbortController();

/**
 * @param {string | null} id Null for none.
 * @param {string} detail
 */
export function showNotice(id, detail = "") {
  if (stopped.signal.aborted) return;
  for (const notice of document.querySelectorAll("section")) notice.hidden = notice.id !== id;
  /** @type {HTMLElement} */ (document.querySelector("#detail")).textContent = detail;
  /** @type {HTMLElement} */ (document.querySelector("main")).hidden = id === null;
}

export const hasNotice = () => !document.querySelector("main")?.hidden;

/**
 * @param {string} id
 * @param {string} detail
 */
export function stop(id, detail = "") {
  // Nobody is there to press the button.
  if (isOverlay && !stopped.signal.aborted && !id.startsWith("no-")) reloadOnceServerAnswers();
  showNotice(id, detail);
  stopped.abort();
}

/** Sooner, a reload would end on the browser's own error page, and stay there. */
function reloadOnceServerAnswers() {
  setTimeout(async () => {
    const health = await fetch("/healthz").catch(() => undefined);
    if (health?.ok) location.reload();
    else reloadOnceServerAnswers();
  }, 2000);
}

/** The static files' folder is named by their hash, so it goes when the server is upgraded. */
export function onStaleClient() {
  stop("stale");
}

/**
 * @param {string} name Of one of the client's own files.
 * @param {RequestInit} options
 */
export async function fetchStatic(name, options = {}) {
  const response = await fetch(new URL(name, import.meta.url), options);
  if (response.status === 404) onStaleClient();
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

const language = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.slice(0, 2) ?? "en";
for (const part of document.querySelectorAll("main [lang]")) {
  part.toggleAttribute("hidden", part.getAttribute("lang") !== language);
}
for (const link of document.querySelectorAll(".reload")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
}
