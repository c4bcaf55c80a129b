// The service worker. Every page comes from the server if it can, so no release is stuck behind what is saved.
(() => {
  const { store } = Offline;
  // Underground, a phone often believes that it has a network.
  const PATIENCE_MS = 4000;
  // What a proxy says when the server behind it is down.
  const DOWN = [502, 503, 504];
  const HASHED = /\.[0-9a-f]{12}\.\w+$/;

  self.addEventListener("install", () => self.skipWaiting());
  self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
  self.addEventListener("fetch", (event) => {
    const { request } = event, url = new URL(request.url);
    if (request.method !== "GET" || url.origin !== location.origin) return;
    if (request.mode === "navigate") event.respondWith(page(request, url.pathname + url.search));
    else if (url.pathname.startsWith("/static/")) event.respondWith(file(request));
  });

  async function file(request) {
    const kept = await store.file(request);
    if (!kept) return fetch(request);
    return HASHED.test(request.url) ? kept : fetch(request).catch(() => kept);
  }

  async function page(request, address) {
    const fetched = fetch(request), arrived = fetched.catch(() => null);
    const response = await Promise.race([arrived, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (response && !DOWN.includes(response.status)) return response;
    const drill = await store.drillAt(address);
    if (drill) return saved(drill, "page");
    // Any other page may just be slow, and the server's own word on what is wrong is worth having.
    if (address !== "/" && (await arrived)) return fetched;
    const drills = (await store.drills()).sort((one, other) => other.saved - one.saved);
    if (!drills.length) return fetched;
    // The installed app starts at the home page.
    if (address === "/" && drills.length === 1) return Response.redirect(drills[0].path);
    return saved(drills[0], "shelf");
  }

  async function saved(drill, name) {
    const pack = await store.pack(drill.path);
    const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": pack.policy, "Cache-Control": "no-store" };
    return new Response(pack[name], { headers });
  }
})();
