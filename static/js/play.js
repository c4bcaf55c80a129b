// The loop: time the answer, send it, show the verdict, bring the next hand. It marks nothing.
(() => {
  const texts = document.getElementById("texts").dataset;
  const play = document.getElementById("play");
  const settings = document.documentElement.dataset;
  const find = (selector) => play.querySelector(selector);
  const PAUSE_MS = { advance: 900, sprint: 250 };
  const DOUBLE_TAP_MS = 500;
  // A tap that only skips a right answer's verdict does no harm, and quick players want to move on.
  const AFTER_RIGHT_MS = 250;

  let token, appeared, answeredAfter, submitter, settling, advancing, lastKey, lastKeyAt;

  function show({ first } = {}) {
    clearTimeout(advancing);
    const verdict = find("#verdict");
    if (!first) settle(verdict?.dataset.verdict === "correct" ? AFTER_RIGHT_MS : DOUBLE_TAP_MS);
    if (!first && !find(".refusal")) window.scrollTo(0, 0);
    if (verdict) showVerdict(verdict);
    // A live round also has screens that only wait.
    else if (find("#question")) showQuestion(find("#question"), first);
    play.dispatchEvent(new CustomEvent("shown"));
  }

  // The second half of a double tap must not land on whatever the first half brought.
  function settle(ms) {
    play.classList.add("settling");
    clearTimeout(settling);
    settling = setTimeout(() => play.classList.remove("settling"), ms);
  }

  function showQuestion(form, first) {
    // A refused answer or a refresh brings the same hand back, and its clock runs on.
    if (form.elements.token.value !== token) {
      token = form.elements.token.value;
      // By the time of day, since performance.now() stops while a phone sleeps.
      appeared = Date.now() - Number(sessionStorage.getItem(token));
    }
    answeredAfter = null;
    announce("");
    if (!first) find("#prompt").focus({ preventScroll: true });
  }

  function showVerdict(verdict) {
    find("#next")?.focus({ preventScroll: true });
    announce(find(".feedback").innerText);
    if (verdict.dataset.verdict !== "correct" || !find("#next")) return;
    if ("hurry" in verdict.dataset) advancing = setTimeout(next, PAUSE_MS.sprint);
    else if (settings.advance === "on" && !find(".note")) advancing = setTimeout(next, PAUSE_MS.advance);
  }

  function announce(text) {
    document.getElementById("announcer").textContent = text;
  }

  function next() {
    clearTimeout(advancing);
    const upcoming = find("#upcoming");
    if (!upcoming) return location.assign(find("#next").href);
    play.replaceChildren(upcoming.content);
    htmx.process(play);
    show();
  }

  function fail(text) {
    find("#failure").hidden = false;
    find("#failure span").textContent = text;
    find("#retry").focus({ preventScroll: true });
  }

  play.addEventListener("submit", (event) => {
    if (event.target.matches(".htmx-request")) return;
    submitter?.classList.remove("sent");
    submitter = event.submitter;
    submitter?.classList.add("sent");
  }, { capture: true });
  play.addEventListener("htmx:configRequest", (event) => {
    // A retry keeps the time of the first try.
    answeredAfter ??= Math.round(Date.now() - appeared);
    event.detail.parameters.ms = answeredAfter;
    // htmx forgets the button once it loses focus, as it does before a retry.
    if (submitter?.name) event.detail.parameters[submitter.name] = submitter.value;
  });
  play.addEventListener("htmx:afterSwap", () => show());
  // With no network, offline/player.js takes the server's place.
  play.addEventListener("drawn", ({ detail }) => show(detail));
  play.addEventListener("failed", ({ detail }) => fail(detail));
  for (const type of ["htmx:sendError", "htmx:timeout"]) {
    play.addEventListener(type, () => fail(texts.textAnswerUnreachable));
  }
  play.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
    if (xhr.getResponseHeader("HX-Refresh")) return;
    if (xhr.status === 404) return location.reload();
    fail(xhr.status === 507 ? texts.textAnswerDiskFull : texts.textAnswerFailed);
  });

  play.addEventListener("click", (event) => {
    if (event.target.closest("#retry")) {
      find("#question").requestSubmit(submitter);
    } else if (event.target.closest("#next") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      next();
    }
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest(".site-header") || document.querySelector(".options[open]")) return;
    if (event.key !== lastKey) lastKey = null;
    if (event.key === "Enter" || event.key === " ") return confirm(event);
    // Digits belong to the amount that is being typed.
    if (settings.keys === "off" || (event.target.matches(".amount") && !/^[a-z]$/i.test(event.key))) return;
    const control = find(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!control) return;
    event.preventDefault();
    // In an exam the next hand comes straight away, and a key that bounces would answer it unseen.
    const bounced = event.key === lastKey && control.type === "submit" && event.timeStamp - lastKeyAt < DOUBLE_TAP_MS;
    [lastKey, lastKeyAt] = [event.key, event.timeStamp];
    if (!event.repeat && !bounced) control.click();
  });

  // A sheet that closes hands the keys back to the question.
  document.addEventListener("toggle", ({ target }) => {
    if (target.open || !target.matches(".stage .popup")) return;
    (find("#next") ?? find(".typing:not([inputmode=none])") ?? find("#prompt"))?.focus({ preventScroll: true });
  }, { capture: true });
  // Whatever closed a sheet or the menu lay over the controls.
  document.addEventListener("click", ({ target, isTrusted }) => {
    if (isTrusted && target.closest("[data-close], .popup[open] > summary")) settle(DOUBLE_TAP_MS);
  });

  function confirm(event) {
    if (event.repeat) return event.preventDefault();
    if (event.target.closest("a:not(#next), button, input, summary")) return;
    if (find("#next")) next();
    else if (event.key === "Enter") find(".send .primary")?.click();
    else return;
    event.preventDefault();
  }

  // After the rest of its bundle, which must hear of the first hand too. It does not wait for htmx.
  queueMicrotask(() => show({ first: true }));
  window.addEventListener("pagehide", () => {
    if (find("#question")) sessionStorage.setItem(token, Date.now() - appeared);
  });
  // Coming back through the history must not show a hand that has since been answered.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
