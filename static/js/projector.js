// A page on a projector: the keys that a clicker sends, and type as large as will fit on the screen.
(() => {
  const root = document.documentElement;
  const play = document.getElementById("play");
  const KEYS = { ArrowRight: "[data-forward]", PageDown: "[data-forward]", " ": "[data-forward]", ArrowLeft: "[data-back]", PageUp: "[data-back]" };
  const SMALLEST = 0.7;
  const BOUNCE_MS = 80;
  const SLIVER = 8; // pixels
  let pressedAt = -Infinity;

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    // Space is how the keyboard presses a button that it has reached.
    if (event.key === " " && event.target.closest("button")) return;
    if (!KEYS[event.key] && root.dataset.keys === "off") return;
    const control = document.querySelector(KEYS[event.key] ?? `[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!control) return;
    event.preventDefault();
    if (event.repeat || event.timeStamp - pressedAt < BOUNCE_MS) return;
    pressedAt = event.timeStamp;
    if (!(control.matches("[data-forward]") && readOn())) control.click();
  });
  // The second half of a double click on "Reveal" would land on "Next hand".
  document.addEventListener("click", (event) => event.detail > 1 && event.target.closest(".moves") && event.preventDefault());

  // The rest of an explanation that is too long for the screen comes before the next hand.
  function readOn() {
    const words = document.querySelector(".revealed .beside");
    if (!words || words.scrollHeight - words.clientHeight - words.scrollTop < SLIVER) return false;
    words.scrollTop += 0.8 * words.clientHeight;
    return true;
  }

  function fit() {
    const beside = document.querySelector(".beside");
    const overflows = () => beside?.scrollHeight > beside?.clientHeight;
    root.style.setProperty("--fit", 1);
    beside?.classList.remove("crowded");
    beside?.classList.toggle("crowded", overflows());
    for (let size = 0.95; size > SMALLEST - 0.01 && overflows(); size -= 0.05) root.style.setProperty("--fit", size);
  }

  function show() {
    fit();
    play?.dispatchEvent(new CustomEvent("shown"));
  }

  document.addEventListener("DOMContentLoaded", show);
  play?.addEventListener("htmx:afterSwap", ({ target }) => target === play && show());
  // An explanation may bring a style sheet of its own.
  document.addEventListener("load", fit, { capture: true });
  document.addEventListener("toggle", fit, { capture: true });
  window.addEventListener("resize", fit);
})();
