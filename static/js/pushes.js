// Answering an all-in: the learner types an amount and touches each seat that gets it.
// This only adds those amounts into the plain fields. Every sum that needs a rule is the learner's.
(() => {
  const play = document.getElementById("play");
  const find = (selector) => play.querySelector(selector);
  const fieldOf = (seat) => find(`.takings [name="chips_${seat}"]`);

  // Each is an amount and the seats that got it. They outlast a refusal, which brings the same hand back.
  let pushes = [], token;

  function add(seat, amount) {
    fieldOf(seat).value = Math.max((Number(fieldOf(seat).value) || 0) + amount, 0) || "";
  }

  // With nothing newly typed, a touch adds the seat to the last push or takes it out again.
  function touch(seat) {
    const field = find("#push-amount"), typed = field.value.trim();
    if (typed && !/^[1-9]\d*$/.test(typed)) return draw("whole");
    if (typed) pushes.push({ amount: Number(typed), seats: new Set() });
    const push = pushes[pushes.length - 1];
    if (!push) return draw("how");
    field.value = "";
    const had = push.seats.delete(seat);
    if (!had) push.seats.add(seat);
    add(seat, had ? -push.amount : push.amount);
    // Its amount goes back into the field, ready for the right seat.
    if (!push.seats.size) field.value = pushes.pop().amount;
    draw();
    document.getElementById("announcer").textContent = push.seats.size ? describe(push) : "";
  }

  function undo() {
    const field = find("#push-amount"), push = !field.value && pushes.pop();
    if (push) push.seats.forEach((seat) => add(seat, -push.amount));
    field.value = "";
    draw();
  }

  function describe({ amount, seats }) {
    const names = [...seats].sort().map((seat) => seat + 1).join(", ");
    return find("#pushes").dataset[seats.size > 1 ? "each" : "one"].replace("{amount}", amount).replace("{seats}", names);
  }

  function draw(complaint) {
    const list = find("#pushes"), hint = find("#push-hint"), text = hint.dataset[complaint ?? "how"];
    list.replaceChildren(...pushes.map((push) => Object.assign(document.createElement("li"), { textContent: describe(push) })));
    // A screen reader would say it again at every digit.
    if (hint.textContent !== text) hint.textContent = text;
    hint.classList.toggle("complaint", Boolean(complaint));
    hint.hidden = !complaint && pushes.length > 0;
    list.hidden = !hint.hidden;
    list.scrollTop = list.scrollHeight;
    drawSeats();
  }

  function drawSeats() {
    const open = find("#push-amount").value ? undefined : pushes[pushes.length - 1];
    for (const seat of play.querySelectorAll("[data-seat]")) {
      const number = Number(seat.dataset.seat);
      // Where a stopped dealer has pushed chips, the learner's total takes their place.
      const foot = seat.querySelector(".calls, .pushed-chips");
      const total = foot.querySelector(".pushed") ?? foot.appendChild(document.createElement("span"));
      total.className = "pushed";
      total.textContent = fieldOf(number).value;
      foot.classList.toggle("has-total", Boolean(total.textContent));
      seat.classList.toggle("chosen", Boolean(open?.seats.has(number)));
    }
  }

  play.addEventListener("shown", () => {
    if (!find("#pushes")) return;
    find(".takings").classList.add("can-push");
    const asked = find("#question").elements.token.value;
    if (asked !== token || !find(".refusal")) [token, pushes] = [asked, []];
    draw();
  });

  play.addEventListener("input", () => find("#pushes") && draw());

  play.addEventListener("click", (event) => {
    if (!find("#pushes")) return;
    // A clicked button would keep the focus, and Enter would press it again rather than answer.
    if (event.detail && event.target.closest("[data-push-to], #push-undo")) find("#prompt").focus({ preventScroll: true });
    const { target } = event, seat = target.closest("[data-seat], [data-push-to]");
    if (seat) touch(Number(seat.dataset.seat ?? seat.dataset.pushTo));
    else if (target.closest("#push-undo")) undo();
    else if (target.closest(".send .primary") && find("#push-amount").value) {
      // Sending now would leave that amount out of the answer.
      event.preventDefault();
      draw("unpushed");
    }
  });
})();
