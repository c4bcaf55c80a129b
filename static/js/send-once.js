// While a plain form is being posted, a second submit is ignored. No button is disabled, so its value is still sent.
(() => {
  const texts = document.getElementById("texts").dataset;
  // Most browsers say nothing when a load is stopped or turns into a download, so the wait also ends by itself.
  const LONGEST_WAIT_MS = 8000;
  const DOUBLE_TAP_MS = 1000;
  // Such a server is reached with no network.
  const ON_THIS_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])$/;
  let sentAt = -Infinity;

  const letGo = () => { sentAt = -Infinity; };

  // Attributes are read, because a field named "method" would hide the form's property.
  function isPlainPost({ target: form, submitter }) {
    const method = submitter?.getAttribute("formmethod") ?? form.getAttribute("method");
    return method?.toLowerCase() === "post" && !form.matches("[hx-post]");
  }

  function holdBack(event, reason) {
    event.preventDefault();
    event.stopPropagation();
    if (reason) document.dispatchEvent(new CustomEvent("toast", { detail: reason }));
  }

  // First of all listeners, so that a form does not ask for its confirmation again.
  window.addEventListener("submit", (event) => {
    if (!isPlainPost(event)) return;
    const waited = Math.abs(Date.now() - sentAt);
    if (waited < LONGEST_WAIT_MS) return holdBack(event, waited > DOUBLE_TAP_MS && texts.textStillSending);
    // The browser's error page would take the form's place, and what was typed with it.
    if (!navigator.onLine && !ON_THIS_COMPUTER.test(location.hostname)) holdBack(event, texts.textOffline);
  }, { capture: true });

  // Last of all, since another script may have refused the form or sent it itself.
  window.addEventListener("submit", (event) => {
    // A form sent to another tab leaves this page in use.
    const elsewhere = event.submitter?.formTarget === "_blank";
    if (!event.defaultPrevented && isPlainPost(event) && !elsewhere) sentAt = Date.now();
  });

  for (const type of ["pageshow", "offline", "online"]) window.addEventListener(type, letGo);
  window.addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  window.navigation?.addEventListener("navigateerror", letGo);
})();
