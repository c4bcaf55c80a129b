// Conveniences of the answer controls: the seats, counting picked cards, and the keypad.
(() => {
  const play = document.getElementById("play");
  const all = (selector, within = play) => [...within.querySelectorAll(selector)];
  const hasKeypad = () => play.querySelector(".keypad")?.offsetParent;
  const seatOf = (field) => play.querySelector(`.by-amounts [data-seat="${field?.name.replace("chips_", "")}"]`);

  // The field that digits go into, if there is one.
  let typing;

  function typeInto(field) {
    typing?.classList.remove("typing");
    seatOf(typing)?.classList.remove("chosen");
    typing = field;
    typing?.classList.add("typing");
    seatOf(typing)?.classList.add("chosen");
  }

  function reflect() {
    const picked = play.querySelector("#picked");
    if (picked) picked.value = all(".pick :checked").length;
    const none = play.querySelector("[data-none]");
    if (none) {
      const implied = all(".touch :checked").length && !none.checked && !all(`[name="${none.dataset.none}"]:checked`).length;
      play.querySelector("#with-no-low").hidden = !implied;
    }
  }

  play.addEventListener("shown", () => {
    const refused = play.querySelector(".refusal");
    if (hasKeypad()) all(".amount").forEach((field) => { field.inputMode = "none"; });
    // Among bets on the felt, spots.js says whose turn it is.
    const fields = all(".dock .amount");
    typeInto(fields.find((field) => refused && field.name === typing?.name) ?? fields[0]);
    if (typing && !hasKeypad() && (refused || typing.closest(".amounts"))) {
      typing.focus({ preventScroll: true });
      // What is typed next replaces what was refused.
      typing.select();
    }
    reflect();
  });

  play.addEventListener("focusin", ({ target }) => target.matches(".amount") && typeInto(target));
  play.addEventListener("typeinto", ({ detail }) => typeInto(detail));

  // A digit finds its field even while the focus is elsewhere, as on the pay table.
  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || target.closest(".amount, .site-header, .options[open]")) return;
    if (/^\d$/.test(key)) typing?.focus({ preventScroll: true });
  });

  play.addEventListener("change", ({ target }) => {
    // A contest has winners or has none.
    if (target.type === "checkbox" && target.checked) {
      const excluded = target.dataset.none ? `[name="${target.dataset.none}"]` : `[data-none="${target.name}"]`;
      all(excluded).forEach((toggle) => { toggle.checked = false; });
    }
    reflect();
  });

  play.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-type]");
    if (key) {
      if (!typing) return;
      const typed = key.dataset.type ? typing.value + key.dataset.type : typing.value.slice(0, -1);
      typing.value = typed.slice(0, typing.maxLength);
      typing.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (target.closest(".by-amounts .seat")) {
      play.querySelector(`.amount[name="chips_${target.closest(".seat").dataset.seat}"]`)?.focus();
    }
  });
})();
