// The quiz editor's live preview. The server reads the cards and draws the page; this only copies it in.
(() => {
  const texts = document.getElementById("texts").dataset;
  const guarded = document.querySelector("form[data-guard]");
  let unsaved = guarded?.dataset.guard === "changed";
  guarded?.addEventListener("input", () => (unsaved = true));
  guarded?.querySelector("[data-leave]")?.addEventListener("click", () => (unsaved = false));
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target !== guarded) return;
    if (event.submitter?.formTarget !== "_blank") unsaved = false;
  });
  // A preview saves nothing, so this page stays open with what was typed.
  const previewer = document.querySelector("button[value=preview]");
  previewer?.addEventListener("click", () => (previewer.formTarget = unsaved ? "_blank" : ""));

  const form = document.getElementById("item");
  if (!form) return;
  const PAUSE = 150;
  const DEALT = /^(board|board_2|(hand|put_in|folded|ante|raise|side_bet|insurance)_\d|stake|raise|new_card|maximum|button|chip|contest)$/;
  let waiting, asking;

  async function ask(then) {
    clearTimeout(waiting);
    asking?.abort();
    asking = new AbortController();
    const body = new FormData(form);
    body.set("then", then);
    try {
      const response = await fetch(location.href, { method: "POST", body, signal: asking.signal });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      show(page, then === "deal");
    } catch (error) {
      if (error.name === "AbortError") return;
      document.dispatchEvent(new CustomEvent("toast", { detail: texts.textPreviewFailed }));
    }
  }

  function show(page, dealt) {
    const preview = document.getElementById("preview");
    preview.replaceChildren(...page.getElementById("preview").childNodes);
    for (const cell of form.querySelectorAll(".cell")) refit(cell, page.getElementById(cell.id), dealt);
    document.getElementById("deal-cells").className = page.getElementById("deal-cells").className;
    form.classList.add("live");
    document.querySelector(".errornote")?.remove();
    const said = preview.querySelector("[data-said]").textContent;
    const status = document.getElementById("preview-said");
    if (status.textContent !== said) status.textContent = said;
  }

  // Controls stay where they are, so that the caret and the focus do too.
  function refit(cell, fresh, dealt) {
    cell.hidden = fresh.hidden && !cell.contains(document.activeElement);
    const [control, model] = [cell, fresh].map((each) => each.querySelector("input[type=text], input[type=checkbox], select"));
    if (!control) return;
    for (const part of ["label[for]", ".help"]) cell.querySelector(part)?.replaceWith(fresh.querySelector(part));
    for (const name of ["placeholder", "aria-invalid", "aria-describedby"]) {
      if (model.hasAttribute(name)) control.setAttribute(name, model.getAttribute(name));
      else control.removeAttribute(name);
    }
    cell.querySelector(".errorlist")?.remove();
    cell.querySelector(".field").append(...fresh.querySelectorAll(".errorlist"));
    const source = dealt && DEALT.test(control.name) ? model : control;
    const value = source.value;
    if (control.type === "checkbox") control.checked = source.checked;
    if (control.options && control.textContent !== model.textContent) control.replaceChildren(...model.childNodes);
    if (control.value !== value) control.value = value;
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  }

  form.addEventListener("input", () => {
    clearTimeout(waiting);
    asking?.abort();
    waiting = setTimeout(ask, PAUSE, "look");
  });
  form.addEventListener("submit", (event) => {
    clearTimeout(waiting);
    if (event.submitter?.value !== "deal") return;
    event.preventDefault();
    unsaved = true;
    ask("deal");
  });
  addEventListener("online", () => unsaved && ask("look"));
  document.getElementById("look").hidden = true;
})();
