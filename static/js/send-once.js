// While a plain form is being posted, a second submit is ignored. No button is disabled, so its value is still sent.
(() => {
  const texts = document.getElementById("texts").dataset;
  // Most browsers say nothing when a load is stopped or turns into a download, so the wait also ends by itself.
  const LONGEST_WAIT_MS = 8000;
  const DOUBLE_TAP_MS = 1000;
  let sentAt = -Infinity;

  const letGo = () => { sentAt = -Infinity; };

  // Attributes are read, because a field named "method" would hide the form's property.
  function isPlainPost({ target: form, submitter }) {
    const method = submitter?.getAttribute("formmethod") ?? form.getAttribute("method");
    return method?.toLowerCase() === "post" && !form.matches("[hx-post]");
  }

  // First of all listeners, so that a form does not ask for its confirmation again.
  window.addEventListener("submit", (event) => {
    const waited = Math.abs(Date.now() - sentAt);
    if (waited >= LONGEST_WAIT_MS || !isPlainPost(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (waited > DOUBLE_TAP_MS) document.dispatchEvent(new CustomEvent("toast", { detail: texts.textStillSending }));
  }, { capture: true });

  // Last of all, since another script may have refused the form or sent it itself.
  window.addEventListener("submit", (event) => {
    if (!event.defaultPrevented && isPlainPost(event)) sentAt = Date.now();
  });

  for (const type of ["pageshow", "offline", "online"]) window.addEventListener(type, letGo);
  window.addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  window.navigation?.addEventListener("navigateerror", letGo);
})();
