const MAX_TAP_DISTANCE_PX = 24;
const viewsByElement = new Map();

// Render a plot when it first has a nonzero width: a hidden plot cannot be laid out, and a page may have hundreds.
const renderObserver = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (contentRect.width > 0) {
      renderObserver.unobserve(target);
      const item = JSON.parse(target.firstElementChild.textContent);
      setTimeout(async () => {
        const [view] = await Bokeh.embed.embed_item(item, target);
        view.model.on_event("tap", (tap) => pinTooltip(view, findNearestPoint(view, tap), target.nextElementSibling));
        viewsByElement.set(target, view);
        target.classList.add("drawn");
      });
    }
  }
});
document.querySelectorAll(".plot").forEach((plot) => renderObserver.observe(plot));

function findNearestPoint({ model, frame }, { sx, sy }) {
  let nearest = null;
  for (const renderer of model.renderers.filter(({ name, visible }) => name === "dots" && visible)) {
    const { x, y } = renderer.data_source.data;
    for (let i = 0; i < x.length; i++) {
      const distance = Math.hypot(frame.x_scale.compute(x[i]) - sx, frame.y_scale.compute(y[i]) - sy);
      if (distance < (nearest?.distance ?? MAX_TAP_DISTANCE_PX)) nearest = { renderer, i, distance };
    }
  }
  return nearest;
}

// Touch screens have no hover, so highlight the tapped point and show its tooltip in `caption` until the next tap.
function pinTooltip({ model }, point, caption) {
  const highlight = model.renderers.find(({ name }) => name === "ring").data_source;
  highlight.data = { x: [], y: [] };
  caption.replaceChildren();
  if (!point) return;
  const { data } = point.renderer.data_source;
  highlight.data = { x: [data.x[point.i]], y: [data.y[point.i]] };
  const hover = model.toolbar.tools.find(({ renderers }) => renderers?.[0] === point.renderer);
  for (const [heading, field] of hover.tooltips) {
    const value = Object.assign(document.createElement("b"), { textContent: data[field.slice(1)][point.i] });
    caption.appendChild(document.createElement("span")).append(`${heading}: `, value);
  }
}

// Bokeh does not recompute its layout for printing, so print a scalable PNG export of each plot.
addEventListener("beforeprint", () => {
  for (const [plot, view] of viewsByElement) {
    plot.parentElement.querySelector("canvas")?.remove();
    if (!plot.offsetWidth) continue;
    const { canvas } = view.export("png");
    canvas.style = `width: ${plot.offsetWidth}px`;
    plot.parentElement.append(canvas);
  }
});

document.addEventListener("change", ({ target }) => {
  if (!target.closest(".switch")) return;
  const modelSection = target.closest(".chapter, main");
  modelSection.querySelectorAll(".switch input").forEach((input) => (input.checked = input.value === target.value));
  modelSection.querySelectorAll("[data-choice]").forEach((element) => (element.hidden = element.dataset.choice !== target.value));
});

document.querySelectorAll(".selector select").forEach((select) =>
  select.addEventListener("change", () => {
    const figures = select.closest("section").querySelectorAll("figure");
    figures.forEach((figure, index) => (figure.hidden = index !== select.selectedIndex));
  }),
);

const openModelSection = (hash) => document.getElementById(hash.slice(1))?.setAttribute("open", "");
document.querySelectorAll("td a").forEach((link) => link.addEventListener("click", () => openModelSection(link.hash)));
if (location.hash) openModelSection(location.hash);
