for (const figure of document.querySelectorAll(".story")) {
  const slider = figure.querySelector("input");
  const captions = figure.querySelectorAll("li");
  const shapes = figure.querySelectorAll("[data-from]");
  const show = () => {
    const step = slider.valueAsNumber;
    for (const shape of shapes) {
      const shown = Number(shape.dataset.from) <= step && step <= Number(shape.dataset.to);
      shape.style.display = shown ? "" : "none";
    }
    figure.querySelector("figcaption").textContent = captions[step].textContent;
    figure.querySelector("output").textContent = `${step + 1} of ${captions.length}`;
  };
  slider.addEventListener("input", show);
  show();
}
if (document.querySelector("body > .story")) document.querySelector("input").focus();
