// Shows the time left in a round. The server keeps the real clock, and sets this one with every reply.
(() => {
  const play = document.getElementById("play");
  const ENDING_SECONDS = 10;
  // Until then the server's own text says when the round is due.
  const COUNTDOWN_SECONDS = 2 * 60 * 60;
  // By the time of day, since performance.now() stops while a phone sleeps.
  let deadline = Infinity;

  function written(seconds) {
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const padded = (number) => String(number).padStart(2, "0");
    return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
  }

  function tick() {
    const seconds = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
    const clock = play.querySelector("#clock");
    if (!clock || seconds > COUNTDOWN_SECONDS) return;
    clock.textContent = written(seconds);
    clock.classList.toggle("ending", seconds <= ENDING_SECONDS);
    // An answer that is on its way gets to arrive first.
    if (seconds || play.querySelector(".htmx-request")) return;
    deadline = Infinity;
    // A page that can redraw itself cancels this.
    if (play.dispatchEvent(new CustomEvent("time-up", { cancelable: true }))) location.replace(location.pathname);
  }

  play.addEventListener("shown", () => {
    const left = play.querySelector("#time-left");
    if (left) deadline = Date.now() + Number(left.value);
    tick();
  });
  setInterval(tick, 200);
})();
