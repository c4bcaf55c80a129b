// What the device keeps. Pages and the service worker share this, whichever release each is from.
//   drills    a small record for each saved address, with the tokens of the hands that are left
//   packs     its hands and its pages, which never change
//   answers   those that wait to be sent
self.Offline ??= {};
Offline.store ??= (() => {
  const KEYS = { drills: "path", packs: "path", answers: "token" };
  const FILES = "offline";
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

  // All or nothing. Each has a connection of its own, since iOS drops one that is held while it sleeps.
  async function transaction(mode, work) {
    const opening = indexedDB.open("offline", 1);
    opening.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries(KEYS)) opening.result.createObjectStore(name, { keyPath });
    };
    const database = await result(opening), names = Object.keys(KEYS);
    const open = database.transaction(names, mode);
    const ended = new Promise((resolve, reject) => {
      open.oncomplete = resolve;
      open.onabort = () => reject(open.error);
    });
    const stores = Object.fromEntries(names.map((name) => [name, open.objectStore(name)]));
    return (await Promise.all([work(stores), ended]).finally(() => database.close()))[0];
  }
  const read = (work) => transaction("readonly", (stores) => result(work(stores)));
  const write = (work) => transaction("readwrite", work);
  const allDrills = () => read(({ drills }) => drills.getAll());

  async function dropUnusedFiles() {
    const used = (await allDrills()).flatMap((drill) => drill.assets), cache = await caches.open(FILES);
    for (const request of await cache.keys()) {
      if (!used.includes(new URL(request.url).pathname)) await cache.delete(request);
    }
  }

  return {
    drills: allDrills,
    drillAt: async (address) => (await allDrills()).find((drill) => drill.addresses.includes(address)),
    pack: (path) => read(({ packs }) => packs.get(path)),
    answers: () => read(({ answers }) => answers.getAll()),
    file: (request) => caches.match(request, { cacheName: FILES, ignoreVary: true }),

    // A refill gives no `address`, and does not bring back a drill that was removed while it was fetched.
    async keep(pack, address) {
      const { path, title, owner, edition, assets } = pack;
      await (await caches.open(FILES)).addAll(assets);
      await write(async ({ drills, packs }) => {
        const before = await result(drills.get(path));
        if (!before && !address) return;
        const addresses = [...new Set([path, address ?? path, ...(before?.addresses ?? [])])];
        const left = pack.hands.map((hand) => hand.token);
        drills.put({ path, title, owner, edition, assets, addresses, left, size: left.length, saved: Date.now() });
        packs.put(pack);
      });
      await dropUnusedFiles();
    },

    // If another tab has answered the same hand, that answer stands.
    answer: (path, answer) => write(async ({ drills, answers }) => {
      if (!(await result(answers.get(answer.token)))) answers.put(answer);
      const drill = await result(drills.get(path));
      if (drill) drills.put({ ...drill, left: drill.left.filter((token) => token !== answer.token) });
    }),

    forgetAnswers: (tokens) => write(({ answers }) => tokens.forEach((token) => answers.delete(token))),

    async forgetDrills(paths) {
      await write(({ drills, packs }) => paths.forEach((path) => [drills, packs].forEach((store) => store.delete(path))));
      await dropUnusedFiles();
    },
  };
})();
