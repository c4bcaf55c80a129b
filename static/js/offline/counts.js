// Says what is saved and what is waiting: in the bar above a drill, and on the page that lists them all.
(() => {
  const bar = document.getElementById("saved"), shelf = document.getElementById("shelf");
  const fill = (within, selector, value) => { within.querySelector(selector).textContent = value; };

  function drawBar({ drills, own, signedOut }) {
    const drill = drills.find(({ path }) => path === bar.dataset.address);
    bar.hidden = !drill;
    bar.toggleAttribute("data-offline-ready", Boolean(drill));
    document.body.classList.toggle("with-saved", Boolean(drill));
    document.querySelector("[data-save-offline]")?.toggleAttribute("hidden", Boolean(drill));
    fill(bar, "[data-left]", drill?.left.length);
    fill(bar, "[data-waiting]", own.length);
    const mustSignIn = Boolean(signedOut && own.length);
    bar.querySelector("[data-sign-in]").hidden = !mustSignIn;
    // A phone has no room for both.
    bar.querySelector("[data-left]").parentElement.hidden = mustSignIn;
  }

  function drawShelf({ drills, answers, own, signedOut }) {
    const list = shelf.querySelector("ul");
    list.replaceChildren(...drills.map(({ path, title, left }) => {
      const row = shelf.querySelector("template").content.cloneNode(true);
      Object.assign(row.querySelector("[data-drill]"), { href: path, textContent: title });
      fill(row, "[data-left]", left.length);
      row.querySelector("[data-remove]").addEventListener("click", () => Offline.remove([path]));
      return row;
    }));
    list.hidden = !drills.length;
    shelf.querySelector("[data-nothing-saved]").hidden = drills.length > 0;
    shelf.querySelector("[data-own]").hidden = !drills.length && !answers.length;
    fill(shelf, "[data-waiting]", answers.length);
    shelf.querySelector("[data-others]").hidden = answers.length === (signedOut ? 0 : own.length);
  }

  document.addEventListener("offline:changed", ({ detail }) => {
    if (bar) drawBar(detail);
    if (shelf) drawShelf(detail);
  });

  // This script is the last to load.
  Offline.tell().then(() => localStorage.offline && Offline.sync());
})();
