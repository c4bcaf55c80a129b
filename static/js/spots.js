// Settling bets where they lie: whose turn it is, what each spot shows, and the tray of chips.
// This only fills in the plain fields. What a bet wins is the learner's to work out.
(() => {
  const play = document.getElementById("play");
  const all = (selector, within = play) => [...within.querySelectorAll(selector)];
  const amountOf = (spot) => spot.querySelector(".amount");
  const chosenAt = (spot) => spot.querySelector(":checked");
  const payOf = (spot) => spot.querySelector("[data-with-amount]");
  const isUnpaid = (spot) => chosenAt(spot) && !payOf(spot).checked;
  const isSettled = (spot) => isUnpaid(spot) || amountOf(spot).value.trim();
  // A payment with no bet may be left alone.
  const isWanting = (spot) => !isSettled(spot) && (spot.dataset.stake !== "0" || payOf(spot).checked);
  // A higher stack would cover the bet's name.
  const MOST_DRAWN = 5;

  // In the order of settling, and the one whose turn it is.
  let spots = [], current;
  // The chips that each payment has had from the tray.
  const fromTray = new WeakMap();

  function turnTo(spot) {
    current = spot;
    for (const each of spots) {
      each.classList.toggle("current", each === spot);
      // Every box has the same keys, and they go to the one being settled.
      const here = each.parentElement === spot.parentElement;
      for (const act of all("[data-done]", each)) act.dataset.key = here ? act.dataset.boxKey : "";
    }
    // A digit would turn a bet that is taken or pushed into a win.
    play.dispatchEvent(new CustomEvent("typeinto", { detail: isUnpaid(spot) ? null : amountOf(spot) }));
  }

  function after(spot) {
    const place = spots.indexOf(spot);
    return [...spots.slice(place + 1), ...spots.slice(0, place)];
  }

  // The focus must not stay in a bet that has had its turn, where digits would follow it.
  function moveTo(spot) {
    const focused = document.activeElement.closest(".spot");
    turnTo(spot);
    if (!focused || (focused === spot && !isUnpaid(spot))) return;
    (play.querySelector(".typing:not([inputmode=none])") ?? play.querySelector("#prompt")).focus({ preventScroll: true });
  }

  const moveOn = (otherwise) => moveTo(after(current).find((spot) => !isSettled(spot)) ?? otherwise);

  function draw(spot) {
    const chosen = chosenAt(spot), typed = amountOf(spot).value.trim();
    spot.dataset.result = chosen?.value ?? "";
    spot.querySelector(".done").textContent = typed && !isUnpaid(spot) ? typed : chosen?.dataset.done ?? "";
    spot.querySelector(".payment").replaceChildren(...stacks(fromTray.get(spot) ?? []));
  }

  function stacks(chips) {
    return all("[data-tray]").flatMap((button) => {
      const count = Math.min(chips.filter((chip) => chip === Number(button.dataset.tray)).length, MOST_DRAWN);
      if (!count) return [];
      const stack = document.createElement("span");
      stack.className = "tray-stack";
      stack.append(...Array.from({ length: count }, () => button.querySelector("svg").cloneNode(true)));
      return [stack];
    });
  }

  // Chips add to whatever was typed, be it 1,250 or 1 250 or 37,5.
  function pay(chips) {
    const sum = (some) => some.reduce((total, chip) => total + chip, 0), field = amountOf(current);
    const plain = field.value.replace(/[\s']|,(?=\d{3})/g, "").replace(",", ".");
    const typed = (Number(plain) || 0) - sum(fromTray.get(current) ?? []);
    field.value = Number((typed + sum(chips)).toFixed(2)) || "";
    fromTray.set(current, chips);
    payOf(current).checked = true;
    turnTo(current);
    draw(current);
    document.getElementById("announcer").textContent = field.value;
  }

  function showTray(shown) {
    play.querySelector(".send").classList.toggle("by-tray", shown);
    play.querySelector(".tray-switch").setAttribute("aria-pressed", shown);
    sessionStorage.setItem("tray", shown ? "shown" : "");
  }

  play.addEventListener("shown", () => {
    spots = all("[data-settles]").map((acts) => acts.parentElement).sort((a, b) => a.dataset.turn - b.dataset.turn);
    if (!spots.length) return;
    play.querySelector(".pit").classList.add("in-turn");
    for (const act of all("[data-done]")) act.dataset.boxKey = act.dataset.key;
    spots.forEach(draw);
    showTray(Boolean(sessionStorage.getItem("tray")));
    const refused = play.querySelector(".refusal");
    const last = refused && spots.find((spot) => spot.dataset.spot === current?.dataset.spot);
    turnTo(spots.find(isWanting) || last || spots[0]);
    const field = refused && play.querySelector(".typing:not([inputmode=none])");
    if (!field) return;
    field.focus({ preventScroll: true });
    // What is typed next replaces what was refused.
    field.select();
  });

  play.addEventListener("focusin", ({ target }) => {
    if (target.matches(".spot-touch, .spot .amount") && target.closest(".spot") !== current) turnTo(target.closest(".spot"));
    if (target.matches(".spot .amount")) play.dispatchEvent(new CustomEvent("typeinto", { detail: target }));
  });

  // Typing an amount says that the bet wins.
  play.addEventListener("input", ({ target }) => {
    if (!target.matches(".spot .amount")) return;
    const spot = target.closest(".spot");
    if (target.value) payOf(spot).checked = true;
    fromTray.delete(spot);
    draw(spot);
  });

  function act(choice, byArrow) {
    const spot = choice.closest(".spot");
    if (isUnpaid(spot)) {
      amountOf(spot).value = "";
      fromTray.delete(spot);
    }
    draw(spot);
    turnTo(spot);
    if (byArrow) return;
    if (isUnpaid(spot)) moveOn(spot);
    else amountOf(spot).focus({ preventScroll: true });
  }

  play.addEventListener("click", ({ target, detail, isTrusted }) => {
    if (!spots.length) return;
    const chip = target.closest("[data-tray]"), paid = fromTray.get(current) ?? [];
    // Arrow keys click each choice that they pass over.
    if (target.matches("[data-done]")) act(target, isTrusted && !detail);
    else if (target.matches(".spot-touch")) moveTo(target.closest(".spot"));
    else if (target.closest(".next-bet")) moveOn(after(current)[0]);
    else if (chip) pay([...paid, Number(chip.dataset.tray)]);
    else if (target.closest("[data-tray-undo]") && paid.length) pay(paid.slice(0, -1));
    else if (target.closest("[data-tray-clear]")) {
      amountOf(current).value = "";
      amountOf(current).dispatchEvent(new Event("input", { bubbles: true }));
    } else if (target.closest(".tray-switch")) showTray(!play.querySelector(".by-tray"));
    // A clicked button would keep the focus, and Enter would press it again rather than answer.
    if (detail && target.closest(".tray, .tray-switch, .spot-touch, .next-bet")) play.querySelector("#prompt").focus({ preventScroll: true });
  });

  // Enter goes on to the next bet, and answers once none is left.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !spots.length || event.target.closest("a, button, summary, .site-header, .options")) return;
    if (!after(current).some(isWanting)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) moveOn();
  }, { capture: true });
})();
