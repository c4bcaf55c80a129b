// What iOS 15 or Firefox 115 lacks. Each part does nothing in a browser that has the real thing.
(() => {
  const root = document.documentElement;

  HTMLFormElement.prototype.requestSubmit ??= function (button) {
    if (button) return button.click();
    const spare = Object.assign(document.createElement("button"), { hidden: true });
    this.append(spare);
    spare.click();
    spare.remove();
  };

  // Enter in a field clicks the form's first button too, so the last click names the submitter.
  let click;
  window.addEventListener("click", (event) => { click = event; }, { capture: true });
  window.addEventListener("submit", (event) => {
    const button = click?.target.closest("[type=submit]");
    if (event.submitter || button?.form !== event.target) return;
    Object.defineProperty(event, "submitter", { value: button });
    click = null;
  }, { capture: true });

  // A phone's "vh" includes what its toolbars cover.
  if (!CSS.supports("height: 1dvh")) {
    const measure = () => root.style.setProperty("--vh", `${root.clientHeight / 100}px`);
    window.addEventListener("resize", measure);
    measure();
  }

  // The admin's display settings: see admin.css.
  if (!CSS.supports("selector(:has(a))")) Object.assign(root.dataset, document.querySelector("link[data-theme]")?.dataset);
})();
