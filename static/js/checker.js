// Tapping cards into the hand checker. A tap only edits a field's text; the server reads and judges it.
(() => {
  const form = document.getElementById("checker");
  const rows = [...form.querySelectorAll(".deal-row")];
  const buttons = [...form.querySelectorAll(".deck button")];
  const field = (row) => row.querySelector("input");
  const verdict = document.getElementById("verdict");
  let active = rows[0];

  // The server's reading is used while it is current, since it knows "10h" and "A♥".
  function held(row) {
    const { typed, read } = row.querySelector(".shown").dataset;
    const text = field(row).value;
    return (text === typed ? read : text).split(/\s+/).filter(Boolean);
  }

  const hasRoom = (row) => held(row).length < Number(row.dataset.most);

  function activate(row) {
    active = row;
    form.classList.add("dealing");
    for (const each of rows) each.classList.toggle("active", each === row);
  }

  function nextWithRoom() {
    return [...rows.slice(rows.indexOf(active)), ...rows].find(hasRoom);
  }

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
    const row = taken ? rows.findLast((each) => held(each).includes(button.value)) : nextWithRoom();
    if (!row) {
      const detail = "Every seat is full. Tap a dealt card again to take it back.";
      document.dispatchEvent(new CustomEvent("toast", { detail }));
      return;
    }
    const cards = held(row);
    if (taken) cards.splice(cards.lastIndexOf(button.value), 1);
    else cards.push(button.value);
    field(row).value = cards.join(" ");
    activate(row);
    activate(nextWithRoom() ?? row);
    (hasRoom(active) ? active : verdict).scrollIntoView({ block: "nearest" });
    markDeck();
    form.dispatchEvent(new Event("tapped"));
  }

  for (const button of buttons) button.addEventListener("click", () => tap(button));
  for (const row of rows) {
    for (const type of ["click", "focusin"]) row.addEventListener(type, () => activate(row));
  }
  form.addEventListener("input", markDeck);
  form.addEventListener("htmx:afterSettle", () => {
    for (const row of rows) field(row).setAttribute("aria-invalid", row.querySelector(".errorlist li") !== null);
    markDeck();
  });

  // A shared deal opens for reading, with the deck out of the way.
  if (rows.some((row) => row.querySelector(".slot, .errorlist li"))) activate(rows.find(hasRoom) ?? rows[0]);
  markDeck();
})();
