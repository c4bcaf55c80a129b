// The only part of offline practice that every page loads. The rest comes once it is asked for, or something is saved.
(() => {
  const { scripts, signOut } = document.getElementById("offline").dataset;
  const save = document.querySelector("[data-save-offline]");
  let loading;

  const load = () => loading ??= Promise.all(scripts.split(" ").map((src) => new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, async: false, onload, onerror }));
  })));

  if (!navigator.serviceWorker) {
    save?.remove();
    document.querySelector("[data-offline-unavailable]")?.removeAttribute("hidden");
    return;
  }
  // The player needs htmx, which is the page's last script.
  if (localStorage.offline || document.querySelector("[data-uses-offline]")) document.addEventListener("DOMContentLoaded", load);

  save?.addEventListener("click", () => load().then(() => Offline.saveThisPage(), () => {
    loading = null;
    document.dispatchEvent(new CustomEvent("toast", { detail: document.getElementById("texts").dataset.textUnreachable }));
  }));
  document.addEventListener("submit", (event) => {
    if (!localStorage.offline || event.target.getAttribute("action") !== signOut) return;
    event.preventDefault();
    load().then(() => Offline.signOut(event.target)).catch(() => event.target.submit());
  });
})();
