// Offers only the questions that the chosen game has.
(() => {
  const { game, kind } = document.getElementById("start").elements;
  const options = [...kind.options];

  function narrow() {
    const chosen = kind.value;
    const offered = options.filter((option) => option.dataset.games.split(" ").includes(game.value));
    kind.replaceChildren(...offered);
    kind.value = offered.some((option) => option.value === chosen) ? chosen : offered[0].value;
  }

  game.addEventListener("change", narrow);
  window.addEventListener("pageshow", narrow);
})();
