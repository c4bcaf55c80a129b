// Shows the time left in a round. The server keeps the real clock, and sets this one with every reply.
(() => {
  const play = document.getElementById("play");
  const ENDING_SECONDS = 10;
  let deadline = Infinity;

  function tick() {
    const seconds = Math.max(Math.ceil((deadline - performance.now()) / 1000), 0);
    const clock = play.querySelector("#clock");
    if (!clock || seconds === Infinity) return;
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("ending", seconds <= ENDING_SECONDS);
    // An answer that is on its way gets to arrive first.
    if (seconds || play.querySelector(".htmx-request")) return;
    deadline = Infinity;
    location.replace(location.pathname);
  }

  play.addEventListener("shown", () => {
    const left = play.querySelector("#time-left");
    if (left) deadline = performance.now() + Number(left.value);
    tick();
  });
  setInterval(tick, 200);
})();
