// A page on a projector: the keys that a clicker sends, and type as large as will fit on the screen.
(() => {
  const root = document.documentElement;
  const play = document.getElementById("play");
  const KEYS = { ArrowRight: "[data-advance]", PageDown: "[data-advance]", " ": "[data-advance]", ArrowLeft: "[data-back]", PageUp: "[data-back]" };
  const SMALLEST = 0.6;
  const BOUNCE_MS = 250;
  let pressedAt = -Infinity;

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    // Space is how the keyboard presses a button that it has reached.
    if (event.key === " " && event.target.closest("button")) return;
    const letter = root.dataset.keys !== "off" && `[data-key="${CSS.escape(event.key.toLowerCase())}"]`;
    const control = document.querySelector(KEYS[event.key] ?? (letter || ":not(*)"));
    if (!control) return;
    event.preventDefault();
    if (event.repeat || event.timeStamp - pressedAt < BOUNCE_MS) return;
    pressedAt = event.timeStamp;
    control.click();
  });

  function fit() {
    const beside = document.querySelector(".beside");
    root.style.setProperty("--fit", 1);
    for (let size = 0.95; size > SMALLEST - 0.01 && beside?.scrollHeight > beside?.clientHeight; size -= 0.05) {
      root.style.setProperty("--fit", size);
    }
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
