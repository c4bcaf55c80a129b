// Small conveniences for every page. Each page works without them.
(() => {
  const texts = document.getElementById("texts").dataset;
  const YEAR = 365 * 24 * 60 * 60;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  document.cookie = `tz=${zone}; path=/; max-age=${YEAR}; samesite=lax`;

  const toast = document.getElementById("toast");
  let fading;
  function say(text, seconds) {
    toast.textContent = text;
    clearTimeout(fading);
    fading = setTimeout(() => toast.replaceChildren(), seconds * 1000);
  }

  // Other scripts show a passing message by sending this event.
  document.addEventListener("toast", (event) => say(event.detail, 4));

  function on(type, selector, handle, options) {
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) handle(element, event);
    }, options);
  }

  const FAILURES = {
    "htmx:sendError": texts.textUnreachable,
    "htmx:timeout": texts.textUnreachable,
    "htmx:responseError": texts.textFailed,
  };
  for (const [type, text] of Object.entries(FAILURES)) {
    document.addEventListener(type, (event) => {
      const reloading = event.detail.xhr?.getResponseHeader("HX-Refresh");
      if (!reloading && !event.target.closest("[data-own-errors]")) say(text, 8);
    });
  }

  on("click", "[data-print]", () => window.print());
  on("change", "select[data-submit]", (select) => select.form.requestSubmit());

  on("click", "[data-close]", (button) => { button.closest(".popup").open = false; });
  on("toggle", ".popup", (popup) => popup.querySelector("summary").setAttribute("aria-expanded", popup.open), { capture: true });
  document.addEventListener("keydown", ({ key }) => {
    const summary = key === "Escape" && document.querySelector(".popup[open] > summary");
    if (!summary) return;
    summary.click();
    summary.focus();
  });
  // Back must not bring a page with its menu still open.
  window.addEventListener("pagehide", () => document.querySelector(".popup[open]")?.removeAttribute("open"));

  // Back fetches a form afresh, and the browser then puts its old values in. They need their old stamp,
  // or saving them would undo what was changed meanwhile: see trainer/ui/stale.py.
  const stamp = document.querySelector("[name=as_opened]");
  if (stamp) {
    const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    if (cameBack && history.state?.asOpened) stamp.value = history.state.asOpened;
    else history.replaceState({ ...history.state, asOpened: stamp.value }, "");
  }

  // Captured, so that a refusal also stops htmx, which listens on the form.
  on("submit", "form[data-confirm]", (form, event) => {
    if (window.confirm(form.dataset.confirm)) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });

  // data-copy holds the text; left empty, it means this page's address.
  on("click", "[data-copy]", async (button) => {
    const text = button.dataset.copy || location.href;
    try {
      await navigator.clipboard.writeText(text);
      say(texts.textCopied, 2);
    } catch {
      // Browsers offer no clipboard over plain HTTP, which is how a classroom's own server is often reached.
      window.prompt(texts.textCopyThis, text);
    }
  });
})();
