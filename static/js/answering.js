// Conveniences of the answer controls: tapping a seat, counting picked cards, and the keypad.
(() => {
  const play = document.getElementById("play");
  const all = (selector, within = play) => [...within.querySelectorAll(selector)];
  const hasKeypad = () => play.querySelector(".keypad")?.offsetParent;
  // With one row of toggles, its options are the seats.
  const seatToggles = () => (all(".by-toggles .choice-row").length === 1 ? all(".toggle input") : []);

  let typing;

  function typeInto(field) {
    typing?.classList.remove("typing");
    typing = field;
    if (hasKeypad()) typing.classList.add("typing");
  }

  function reflect() {
    const picked = play.querySelector("#picked");
    if (picked) picked.value = all(".pick :checked").length;
    const [high, low] = all(".by-toggles .choice-row").map((row) => all(":checked", row).length);
    if (low !== undefined) play.querySelector("#with-no-low").hidden = !high || low > 0;
    const seats = all(".seat");
    seatToggles().forEach((toggle, seat) => seats[seat].classList.toggle("chosen", toggle.checked));
  }

  // Typing an amount says that the bet wins.
  function chooseWin(field) {
    const win = field.parentElement.querySelector("[data-with-amount]");
    if (win && field.value) win.checked = true;
  }

  play.addEventListener("shown", () => {
    const fields = all(".amount");
    if (hasKeypad()) fields.forEach((field) => { field.inputMode = "none"; });
    if (fields.length) typeInto(fields[0]);
    if (!hasKeypad()) play.querySelector(".amounts .amount")?.focus({ preventScroll: true });
    reflect();
  });

  play.addEventListener("focusin", ({ target }) => target.matches(".amount") && typeInto(target));
  play.addEventListener("input", ({ target }) => target.matches(".amount") && chooseWin(target));

  play.addEventListener("change", ({ target }) => {
    const row = target.closest(".choice-row");
    if (row && target.type === "checkbox" && target.checked) {
      const excluded = target.matches("[data-none]") ? "input:not([data-none])" : "[data-none]";
      all(excluded, row).forEach((toggle) => { toggle.checked = false; });
    }
    const amount = target.type === "radio" && row.querySelector(".amount");
    if (amount && !target.matches("[data-with-amount]")) amount.value = "";
    reflect();
  });

  play.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-type]");
    if (key) {
      const typed = key.dataset.type ? typing.value + key.dataset.type : typing.value.slice(0, -1);
      typing.value = typed.slice(0, typing.maxLength);
      chooseWin(typing);
    } else if (target.matches("[data-with-amount]")) {
      target.closest(".choice-row").querySelector(".amount").focus();
    } else if (target.closest(".seat")) {
      const seat = target.closest(".seat").dataset.seat;
      seatToggles()[seat]?.click();
      if (all(".amounts .amount").length > 1) all(".amounts .amount")[seat].focus();
    }
  });
})();
