// Draws a Plotly figure in place, reports clicks, and saves it.
import { leastWidth, paint, pinNames, split } from "./moving.js";
import { isPacked, points } from "./private_plotly.js";

const CONFIG = { displayModeBar: false, doubleClick: false, showTips: false };
const REACH = 16;
const places = new Set();

// Plotly's own click reports the last point that was hovered over, which after a tap is the one before.
function nearestPoint(plot, { clientX: x, clientY: y }) {
  let best = { distance: Infinity };
  for (const { value, box } of points(plot)) {
    const outside = Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
    const distance = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    if (outside <= REACH && distance < best.distance) best = { distance, value };
  }
  return best.value;
}

// As it is on screen, but on white and with the stamp above it.
async function save({ data: { figure, stamp, file }, plotly }, plot, format) {
  const { data, layout } = JSON.parse(figure);
  const room = 6 + 19 * stamp.length;
  const text = [...stamp, layout.title?.text].filter(Boolean).join("<br>");
  layout.paper_bgcolor = "white";
  layout.font = { ...layout.font, color: "#111111", family: "Arial, sans-serif" };
  layout.margin = { ...layout.margin, t: layout.margin.t + room };
  layout.title = { text, font: { size: 12 }, x: 0, xref: "container", y: 1, yref: "container", yanchor: "top", pad: { t: 16, l: 4 } };
  const size = { width: Math.max(plot.clientWidth, 720), height: plot.clientHeight + room };
  const options = { format, ...size, scale: format === "png" ? 3 : 1, filename: file };
  (await plotly).downloadImage({ data, layout }, options);
}

function build(parent) {
  const place = parent.appendChild(document.createElement("div"));
  place.className = "figure";
  place.innerHTML = '<div class="frame"><canvas hidden></canvas><div role="img"></div></div><div class="row-names" aria-hidden="true" hidden></div><div class="save"><button value="svg">SVG</button><button value="png">PNG</button></div>';
  const plot = place.querySelector("[role=img]");
  plot.addEventListener("click", (event) => {
    const value = place.data.act ? nearestPoint(plot, event) : undefined;
    if (value !== undefined) place.clicked(value);
  });
  for (const button of place.querySelectorAll("button")) {
    button.onclick = () => save(place, plot, button.value);
  }
  const [frame, names] = place.children;
  frame.onscroll = () => {
    names.hidden = !frame.scrollLeft;
    if (!names.hidden) place.pin?.(names);
  };
  place.resizes = new ResizeObserver(() => drawSoon(place));
  place.resizes.observe(plot);
  return place;
}

function draw(Plotly, place, plot) {
  const [rest, moving] = split(JSON.parse(place.drawn));
  const least = place.data.act ? 0 : leastWidth(moving, rest.layout); // what is clicked must be seen whole
  plot.style.minWidth = least ? `${least}px` : "";
  place.classList.toggle("numbered", least > 0);
  place.pin = (names) => pinNames(names, moving, rest.layout, plot);
  const text = JSON.stringify({ ...rest, size: place.size });
  if (text !== place.plotted) {
    // Plotly skips the work for an array that is the very same object as before.
    const [before, now] = [place.arrays, new Map()];
    const { data, layout } = JSON.parse(text, (name, value) => {
      const isData = isPacked(value) || (Array.isArray(value) && typeof value[0] !== "object" && !/range|domain/.test(name));
      if (!isData) return value;
      const key = JSON.stringify(value);
      return now.set(key, before?.get(key) ?? value).get(key);
    });
    [place.plotted, place.arrays] = [text, now];
    Plotly.react(plot, data, { ...layout, ...place.size, dragmode: false }, CONFIG).then(() => place.paint());
  }
  place.paint = () => paint(place.querySelector("canvas"), moving, plot);
  place.paint();
}

// A notebook takes a cell off the page and puts it back. Watched anew, its figure is then drawn again.
function putAway(Plotly, place) {
  const plot = place.querySelector("[role=img]");
  Plotly.purge(plot);
  places.delete(place);
  place.drawn = place.plotted = null;
  place.resizes.unobserve(plot);
  place.resizes.observe(plot);
}

// Later, so that the next α is on its way first; and only the newest figure is drawn.
function drawSoon(place) {
  place.due ??= setTimeout(async () => {
    const Plotly = await place.plotly;
    const plot = place.querySelector("[role=img]");
    document.dispatchEvent(new Event("roughviz-measuring")); // so that a host can size its places first
    const { figure } = place.data;
    const { clientWidth: width, clientHeight: height } = plot;
    place.due = null;
    if (width && (figure !== place.drawn || width !== place.size.width || height !== place.size.height)) {
      [place.drawn, place.size] = [figure, { width, height }];
      places.add(place);
      draw(Plotly, place, plot);
    }
    for (const gone of [...places].filter((other) => !other.isConnected)) putAway(Plotly, gone);
  }, 4);
}

// `plotly` is a promise of the library.
export function showFigure(parent, data, plotly, clicked) {
  const place = parent.querySelector(".figure") ?? build(parent);
  const plot = place.querySelector("[role=img]");
  Object.assign(place, { data, plotly, clicked });
  place.classList.toggle("wide", data.wide);
  place.classList.toggle("clickable", Boolean(data.act));
  parent.style.setProperty("--height", data.height);
  plot.setAttribute("aria-label", data.name);
  for (const button of place.querySelectorAll("button")) {
    button.setAttribute("aria-label", data.saves[button.value]);
  }
  drawSoon(place);
}
