// Keeps a wall or a phone at the round's present step. #watch says what it shows, and where and how often to ask.
(() => {
  const play = document.getElementById("play");
  const watcher = document.getElementById("watcher");
  const PATIENCE_MS = 5000;
  const watched = () => play.querySelector("#watch");
  // An answer or a move on its way brings the screen with it, and until then no other press is taken.
  const sending = () => play.querySelector("form.htmx-request");
  let timer, looking, failures = 0, loaded;
  // The #watch of a screen whose clock has run out. It is fetched afresh, though the round has not moved.
  let expired;

  // It sends no cookie, which spares the server a session for each of a class's many requests.
  async function hasMoved(pulse) {
    const patience = new AbortController();
    const limit = setTimeout(() => patience.abort(), PATIENCE_MS);
    try {
      const { ok, status } = await fetch(pulse, { credentials: "omit", cache: "no-store", signal: patience.signal });
      return !ok || status !== 204;
    } finally {
      clearTimeout(limit);
    }
  }

  async function refresh(watch) {
    loaded = false;
    const values = watch === expired ? {} : { seen: watch.value };
    await htmx.ajax("GET", watch.dataset.path, { source: watcher, target: play, values });
    if (!loaded) throw new Error();
  }

  async function look() {
    if (looking) return;
    looking = true;
    clearTimeout(timer);
    const began = Date.now();
    const watch = watched();
    try {
      const moved = watch === expired || !watch.dataset.pulse || await hasMoved(watch.dataset.pulse);
      // An answer that the network dropped goes again, before its form can be replaced.
      const retry = play.querySelector("#failure:not([hidden]) #retry");
      if (retry && failures) retry.click();
      if (moved && watch === watched() && !sending()) await refresh(watch);
      failures = 0;
    } catch {
      failures += 1;
    }
    watcher.firstElementChild.hidden = failures < 2;
    looking = false;
    timer = setTimeout(look, watched().dataset.every - Math.max(Date.now() - began, 0));
  }

  // A slow reply must not replace the newer screen that an answer or a move has brought meanwhile.
  let askedAbout;
  watcher.addEventListener("htmx:beforeRequest", () => { askedAbout = watched(); });
  play.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.requestConfig.verb !== "get") return;
    if (askedAbout !== watched() || sending()) detail.shouldSwap = false;
  });
  watcher.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    loaded = xhr.status >= 200 && xhr.status < 300;
    if (xhr.status === 404) location.reload();
  });

  play.addEventListener("time-up", (event) => {
    event.preventDefault();
    expired = watched();
    look();
  });
  play.addEventListener("shown", () => {
    const news = play.querySelector("[data-announce]");
    if (news) document.getElementById("announcer").textContent = news.innerText;
  });

  document.addEventListener("visibilitychange", () => document.hidden || look());
  window.addEventListener("online", look);
  // At a time of its own, so that a class does not ask in step.
  timer = setTimeout(look, Math.random() * watched().dataset.every);
})();
