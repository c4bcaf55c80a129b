// Talking to the server: saving a drill, sending the answers that wait, refilling, and signing out.
(() => {
  const { store } = Offline;
  const { root, worker, ...texts } = document.getElementById("offline").dataset;
  const BATCH = 50;
  const RETRY_MS = { first: 2000, longest: 20_000 };
  const PATIENCE_MS = { GET: 8000, POST: 60_000 };
  // The coach's choice goes stale as the learner practises online.
  const FRESH_MS = 24 * 60 * 60 * 1000;

  // What the server last said, and the edition that it first named, which is this page's.
  let status, firstEdition;
  let queue = Promise.resolve(), pending, retry, pause = RETRY_MS.first, refilled = false;

  const toast = (detail) => document.dispatchEvent(new CustomEvent("toast", { detail }));
  const inTurn = (work) => (queue = queue.then(work, work));

  class Unanswered extends Error {
    constructor(message, response) {
      super(message);
      this.serverIsDown = !response || response.status >= 500;
      // The server's own refusal, and not a proxy's page.
      this.ruledOut = response?.status === 404 && response.headers.get("Content-Type") === "application/json";
    }
  }

  async function ask(method, name, fields) {
    const stop = new AbortController(), query = new URLSearchParams(fields);
    const timer = setTimeout(() => stop.abort(), PATIENCE_MS[method]);
    const options = method === "POST" ? { body: query, headers: { "X-CSRFToken": status.csrf } } : {};
    const address = method === "POST" ? `${root}${name}/` : `${root}${name}/?${query}`;
    let response, data;
    try {
      response = await fetch(address, { method, signal: stop.signal, redirect: "error", ...options });
      if (response.headers.has("Closed-Book")) document.dispatchEvent(new CustomEvent("offline:closed"));
      data = await response.json();
    } catch {
      throw new Unanswered(document.getElementById("texts").dataset[response ? "textFailed" : "textUnreachable"], response);
    } finally {
      clearTimeout(timer);
    }
    if (!response.ok) throw new Unanswered(data.refusal, response);
    return { ...data, policy: response.headers.get("Content-Security-Policy") };
  }

  // With no word from the server, the learner is whoever saved the drills.
  async function holdings() {
    const drills = await store.drills(), answers = await store.answers();
    const keys = [...(status?.own ?? []), ...drills.map((drill) => drill.owner)];
    return { drills, answers, own: answers.filter((answer) => keys.includes(answer.owner)) };
  }

  async function tell() {
    const held = await holdings();
    if (held.drills.length || held.answers.length) localStorage.offline = "1";
    else localStorage.removeItem("offline");
    document.dispatchEvent(new CustomEvent("offline:changed", { detail: { ...held, signedOut: status?.edition === null } }));
  }

  // Another person's hands go. Their answers stay, until they sign in here again or their account is deleted.
  async function learnWhoIsHere() {
    const { drills, answers } = await holdings();
    const keys = new Set([...drills, ...answers].map(({ owner }) => owner));
    status = await ask("GET", "status", [...keys].map((key) => ["key", key]));
    firstEdition ??= status.edition;
    const isGone = ({ owner }) => status.gone.includes(owner);
    const unwanted = drills.filter((drill) => isGone(drill) || (status.edition && !status.own.includes(drill.owner)));
    if (unwanted.length) await store.forgetDrills(unwanted.map((drill) => drill.path));
    if (answers.some(isGone)) await store.forgetAnswers(answers.filter(isGone).map((answer) => answer.token));
  }

  async function send() {
    const waiting = (await store.answers()).filter(({ owner }) => status.own.includes(owner));
    waiting.sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
    while (waiting.length) {
      const { counted, refused } = await ask("POST", "answers", { answers: JSON.stringify(waiting.splice(0, BATCH)) });
      await store.forgetAnswers([...counted, ...refused]);
      if (refused.length) toast(texts.textRefused.replace("{count}", refused.length));
      await tell();
    }
  }

  // A pack costs the server seconds, so after a page's first refill one must be half used.
  async function refill() {
    for (const { path, owner, edition, left, size, saved } of await store.drills()) {
      const stale = edition !== status.edition || Date.now() - saved > FRESH_MS;
      if (!status.own.includes(owner) || !(stale || left.length < (refilled ? size / 2 : size))) continue;
      try {
        await store.keep(await ask("POST", "pack", { address: path }));
      } catch (error) {
        if (!error.ruledOut) throw error;
        // The house or the release has ruled it out.
        await store.forgetDrills([path]);
        toast(error.message);
      }
      await tell();
    }
    refilled = true;
  }

  Offline.sync = () => pending ??= inTurn(async () => {
    pending = null;
    clearTimeout(retry);
    try {
      await learnWhoIsHere();
      await send();
      await refill();
      pause = RETRY_MS.first;
    } catch {
      retry = setTimeout(() => document.hidden || Offline.sync(), pause);
      pause = Math.min(2 * pause, RETRY_MS.longest);
    }
    await tell();
  });

  Offline.save = (address) => inTurn(async () => {
    await learnWhoIsHere();
    await send();
    const [pack] = await Promise.all([ask("POST", "pack", { address }), navigator.serviceWorker.register(worker)]);
    await store.keep(pack, address);
    // A visitor has just become a guest.
    if (!status.edition) await learnWhoIsHere().catch(() => {});
    await navigator.serviceWorker.ready;
  });

  Offline.remove = async (paths) => {
    await store.forgetDrills(paths);
    if (!(await store.drills()).length) await (await navigator.serviceWorker.getRegistration())?.unregister();
    await tell();
  };

  // It does not wait its turn, which might be behind a refill.
  Offline.signOut = async (form) => {
    const failure = await learnWhoIsHere().then(() => null, (error) => error);
    if (!failure) await send().catch(() => {});
    const { drills, own } = await holdings();
    // Only the server can end a session, so nothing is given up for a sign-out that would not happen.
    if (failure?.serverIsDown) return toast(texts.textStillSignedIn.replace("{count}", own.length));
    if (own.length && !window.confirm(texts.textSignOut.replace("{count}", own.length))) return;
    await store.forgetAnswers(own.map((answer) => answer.token));
    await Offline.remove(drills.map((drill) => drill.path));
    // A saved page's own token may be from before the last sign-in.
    if (!failure) form.elements.csrfmiddlewaretoken.value = status.csrf;
    form.submit();
  };

  Object.assign(Offline, { ask, tell, toast, Unanswered, firstEdition: () => firstEdition });

  window.addEventListener("online", Offline.sync);
  document.addEventListener("visibilitychange", () => document.hidden || Offline.sync());
})();
