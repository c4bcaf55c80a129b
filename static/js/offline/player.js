// Deals saved hands into the question screen, and shows the verdict that the server prepared for each answer.
(() => {
  const bar = document.getElementById("saved");
  if (!bar) return;
  const { store } = Offline;
  const play = document.getElementById("play"), texts = bar.dataset, path = texts.address;
  const isSavedPage = "usesOffline" in texts;
  const DOWN = [502, 503, 504];

  // By token: hands that are dealt here, and the server's own, which are marked here only if it cannot be reached.
  const dealt = new Map(), spare = new Map();
  let pack, pageEdition, isSaved, marking;

  const markup = ({ pieces }, places) => places.map((place) => pieces[place]).join("");
  const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html });
  const tokenOf = (within) => within?.querySelector("#question [name=token]")?.value;

  function draw(...nodes) {
    const detail = { first: !play.firstElementChild };
    if (nodes.length) play.replaceChildren(...nodes);
    htmx.process(play);
    play.dispatchEvent(new CustomEvent("drawn", { detail }));
  }

  // Nothing, if none is left or the pack has been refilled for another edition's scripts. "Next" then loads the page.
  async function nextHand() {
    const token = (await store.drillAt(path))?.left[0];
    const find = () => pack?.hands.find((hand) => hand.token === token);
    if (token && !find()) pack = await store.pack(path);
    pageEdition ??= (!isSavedPage && Offline.firstEdition()) || pack?.edition;
    const hand = find();
    if (!hand || pack.edition !== pageEdition) return null;
    dealt.set(token, { pack, hand });
    return parse(markup(pack, hand.question));
  }

  function refuse(message) {
    const refusal = Object.assign(document.createElement("p"), { className: "refusal", textContent: message });
    refusal.setAttribute("role", "alert");
    play.querySelector("#prompt + :is(.terms, .refusal)")?.remove();
    play.querySelector("#prompt").after(refusal);
    draw();
  }

  function whatWasSaid({ said, cards }) {
    const span = Object.assign(document.createElement("span"), { textContent: said, className: cards.length ? "hand cards-xs" : "" });
    span.append(...cards.map((code) => play.querySelector(`[data-card="${code}"]`).cloneNode(true)));
    return span;
  }

  function markMissed(spot) {
    spot?.classList.add("missed");
    spot?.querySelector(".spot-face").append(document.getElementById("missed").content.cloneNode(true));
  }

  // Turns the right answer's verdict into this wrong one's.
  function addMistake(verdict, mistake, found) {
    const find = (selector) => verdict.querySelector(selector);
    find(".explanation").prepend(...mistake.querySelector(".explanation").children);
    if (found.misread) {
      find(".feedback").append(find(".lesson"));
      verdict.dataset.misread = found.misread.misreads;
    } else {
      find(".replies dd:last-child").replaceChildren(whatWasSaid(found));
      if (found.expected) find(".replies strong").textContent = found.expected;
    }
    verdict.dataset.verdict = "wrong";
    find(".verdict").classList.replace("good", "bad");
    find(".verdict span").textContent = texts.textWrong;
    for (const name of found.missed) markMissed(find(`[data-spot="${name}"]`));
  }

  function verdictOf({ pack, hand }, found, ms) {
    const verdict = parse(markup(pack, hand.verdict)).content.querySelector("#verdict");
    if (!found.right) addMistake(verdict, parse(markup(pack, (found.misread ?? hand).mistake)).content, found);
    const seconds = (ms / 1000).toLocaleString(document.documentElement.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    const text = found.right && ms > hand.slow ? texts.textSlow : texts.textSeconds;
    verdict.querySelector(".verdict small").textContent = text.replace("{seconds}", seconds);
    return verdict;
  }

  async function mark(prepared, form) {
    const { pack: { owner }, hand: { token, ticket } } = prepared;
    const found = Offline.compare(prepared.pack, prepared.hand, form);
    if (found.refusal) return refuse(found.refusal);
    const now = new Date(), ms = Number(form.get("ms"));
    const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    try {
      await store.answer(path, { token, ticket, owner, fields: found.fields, ms, at: now.toISOString(), day });
    } catch {
      return play.dispatchEvent(new CustomEvent("failed", { detail: texts.textNoRoom }));
    }
    const upcoming = await nextHand();
    await Offline.tell();
    draw(verdictOf(prepared, found, ms), ...(upcoming ? [Object.assign(upcoming, { id: "upcoming" })] : []));
    Offline.sync();
  }

  // Captured, so that the screen hears of no failure.
  function takeOver(type, hands, applies = () => true) {
    document.addEventListener(type, (event) => {
      const form = event.detail.requestConfig?.formData, prepared = hands.get(form?.get("token"));
      if (!prepared || !applies(event.detail)) return;
      event.preventDefault();
      event.stopPropagation();
      marking ??= mark(prepared, form).finally(() => { marking = null; });
    }, { capture: true });
  }
  takeOver("htmx:beforeRequest", dealt);
  takeOver("htmx:sendError", spare);
  takeOver("htmx:timeout", spare);
  takeOver("htmx:responseError", spare, ({ xhr }) => DOWN.includes(xhr.status));

  async function prepareSpare() {
    const token = tokenOf(play) ?? tokenOf(play.querySelector("#upcoming")?.content);
    if (!isSaved || !token || dealt.has(token) || spare.has(token)) return;
    const one = await Offline.ask("GET", "hand", { address: path }).catch(() => null);
    if (one) spare.clear();
    one?.hands.forEach((hand) => spare.set(hand.token, { pack: one, hand }));
  }
  play.addEventListener("shown", prepareSpare);

  async function dealFirst() {
    const first = await nextHand();
    document.querySelector("[data-none-left]").hidden = Boolean(first);
    if (first && !play.firstElementChild) draw(first.content);
  }

  document.addEventListener("offline:changed", ({ detail: { drills } }) => {
    const drill = drills.find((each) => each.path === path), wasSaved = isSaved;
    isSaved = Boolean(drill);
    if (isSaved && !wasSaved) prepareSpare();
    if (!isSavedPage) return;
    // The server is back with another person here, or with a new edition and no hand on the screen.
    if (!drill || (!play.firstElementChild && pageEdition && drill.edition !== pageEdition)) location.reload();
    else if (!play.firstElementChild) dealFirst();
  });

  // The server closes practice during a closed-book exam, and says so on this page.
  document.addEventListener("offline:closed", () => location.reload());

  Offline.saveThisPage = async () => {
    const button = document.querySelector("[data-save-offline]");
    button.disabled = true;
    Offline.toast(texts.textSaving);
    try {
      await Offline.save(location.pathname + location.search);
      isSaved = true;
      await prepareSpare();
      await Offline.tell();
      Offline.toast(texts.textSaved);
      play.querySelector("#prompt, #next").focus({ preventScroll: true });
    } catch (error) {
      Offline.toast(error instanceof Offline.Unanswered ? error.message : texts.textNoRoom);
    }
    button.disabled = false;
  };
})();
