// A worker that answers each message after that many milliseconds. A hidden tab's own timers may
// run only once a minute, and the server would drop its connection. A worker's are left alone.
addEventListener("message", ({ data }) => setTimeout(() => postMessage(null), data));
