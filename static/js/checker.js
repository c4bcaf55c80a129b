// Tapping cards into the hand checker. A tap only edits a field's text; the server reads and judges it.
(() => {
  const texts = document.getElementById("texts").dataset;
  const form = document.getElementById("checker");
  const rows = [...form.querySelectorAll(".deal-row")];
  const buttons = [...form.querySelectorAll(".deck button")];
  const field = (row) => row.querySelector("input");
  const verdict = document.getElementById("verdict");
  const shown = (row) => row.querySelector(".shown");
  const bets = [...form.querySelectorAll("[data-bet]")];
  const { game } = form.elements;
  const TYPING_PAUSE = 400;
  let active = rows[0];
  let waiting;
  // Requests are numbered, since their replies may come in any order.
  let asked = 0;
  let drawn = 0;

  // The server's reading is used while it is current, since it knows "10h" and "A♥".
  function held(row) {
    const { typed, read } = shown(row).dataset;
    const text = field(row).value;
    return (text === typed ? read : text).split(/\s+/).filter(Boolean);
  }

  const isLive = (row) => !row.querySelector("[name=folded]:checked");
  const isShort = (row) => isLive(row) && held(row).length < Number(row.dataset.least);
  const hasRoom = (row) => isLive(row) && held(row).length < Number(row.dataset.most);

  function activate(row) {
    active = row;
    form.classList.add("dealing");
    for (const each of rows) each.classList.toggle("active", each === row);
  }

  // Every hand gets the cards that it needs before any gets an extra one.
  const nextToDeal = () => [...rows.slice(rows.indexOf(active)), ...rows].find(isShort) ?? rows.find(hasRoom);

  function markDeck() {
    const dealt = rows.flatMap(held);
    for (const button of buttons) {
      // Taken off the list one at a time, because a deck can hold two jokers.
      const place = dealt.indexOf(button.value);
      if (place >= 0) dealt.splice(place, 1);
      button.setAttribute("aria-pressed", place >= 0);
    }
  }

  function tap(button) {
    const taken = button.getAttribute("aria-pressed") === "true";
    const receiver = hasRoom(active) ? active : nextToDeal();
    const row = taken ? rows.filter((each) => held(each).includes(button.value)).pop() : receiver;
    if (!row) {
      document.dispatchEvent(new CustomEvent("toast", { detail: texts.textSeatsFull }));
      return;
    }
    const cards = held(row);
    if (taken) cards.splice(cards.lastIndexOf(button.value), 1);
    else cards.push(button.value);
    field(row).value = cards.join(" ");
    activate(row);
    const served = cards.length === Number(row.dataset.least) || !hasRoom(row);
    if (served && !taken) activate(nextToDeal() ?? row);
    (isShort(active) ? active : verdict).scrollIntoView({ block: "nearest" });
    edited(0);
  }

  const link = () => `${form.action}?${new URLSearchParams(new FormData(form))}`;
  const isSameGame = () => game.value === form.dataset.game;
  // The server gives each field's text back, so a page can be matched with the deal that it judges.
  const isAbout = (page) =>
    isSameGame() &&
    rows.every((row) => page.getElementById(shown(row).id).dataset.typed === field(row).value) &&
    bets.every((bet) => wasSent(bet, page.getElementById(bet.id)));

  function wasSent(bet, served) {
    if (bet.type === "checkbox") return bet.checked === served.defaultChecked;
    return bet.value === (served.defaultValue ?? served.querySelector("[selected]")?.value ?? "");
  }

  // Puts a template in the verdict's place, at the same height so that the deck stays under the finger.
  function withhold(template) {
    form.classList.add("unjudged");
    verdict.style.minHeight = `${verdict.offsetHeight}px`;
    verdict.replaceChildren(document.getElementById(template).content.cloneNode(true));
  }

  function edited(pause) {
    // Whatever is under way is no longer the latest.
    asked += 1;
    withhold("checking");
    markDeck();
    form.querySelector("[data-copy]").dataset.copy = link();
    clearTimeout(waiting);
    if (isSameGame()) waiting = setTimeout(ask, pause);
    else location.assign(link());
  }

  async function ask() {
    const number = asked;
    try {
      history.replaceState(null, "", link());
      const response = await fetch(link());
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (number > drawn) draw(page, number);
    } catch {
      if (number === asked) withhold("unchecked");
    }
  }

  // An overtaken reply still draws its cards, which keeps a slow network lively, but gives no verdict.
  function draw(page, number) {
    const current = isAbout(page);
    drawn = number;
    for (const row of rows) shown(row).replaceWith(page.getElementById(shown(row).id));
    for (const input of form.querySelectorAll("[aria-invalid]")) {
      input.setAttribute("aria-invalid", page.getElementById(input.id).getAttribute("aria-invalid"));
    }
    markDeck();
    if (!current) return;
    verdict.replaceChildren(...page.getElementById("verdict").childNodes);
    verdict.style.minHeight = "";
    form.classList.remove("unjudged");
  }

  for (const button of buttons) button.addEventListener("click", () => tap(button));
  for (const row of rows) {
    for (const type of ["click", "focusin"]) {
      row.addEventListener(type, ({ target }) => target.closest(".row-bet") || activate(row));
    }
  }
  for (const input of [...rows.map(field), ...bets]) {
    const isTyped = input.type === "text";
    input.addEventListener("input", () => edited(isTyped ? TYPING_PAUSE : 0));
    input.addEventListener("focus", () => form.classList.toggle("typing", isTyped));
    input.addEventListener("blur", () => form.classList.remove("typing"));
  }
  game.addEventListener("change", () => edited(0));

  function catchUp() {
    if (form.classList.contains("unjudged") || !isAbout(document)) edited(0);
  }
  addEventListener("online", catchUp);
  addEventListener("pageshow", () => {
    // Back leaves the list on the game that was chosen next.
    game.value = form.dataset.game;
    catchUp();
  });

  // A shared deal opens for reading, with the deck out of the way.
  if (rows.some((row) => row.querySelector(".slot, .errorlist li"))) activate(nextToDeal() ?? rows[0]);
  markDeck();
})();
