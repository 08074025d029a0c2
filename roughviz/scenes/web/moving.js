// Paints on a canvas what moves with every α: heatmaps, and a line that marks α. Plotly would lay out all panels anew.
import { axis, extent, unpackMatrix } from "./private_plotly.js";

const CELL = 30;

// The figure without what changes with α, and the part that is taken out.
export function split({ data, layout: { coloraxis, shapes = [], ...layout } }) {
  const empty = ({ xaxis, yaxis }) => ({ type: "scatter", xaxis, yaxis, showlegend: false });
  const rest = data.map((trace) => (trace.coloraxis ? empty(trace) : trace));
  const line = shapes.find((shape) => shape.name === "α");
  layout.shapes = shapes.filter((shape) => shape !== line);
  return [{ data: rest, layout }, { traces: data.filter((trace) => trace.coloraxis), coloraxis, line }];
}

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

// It gives the pixel of a value. Each is mixed once, since thousands of cells share a few values.
function palette({ colorscale, cmax }) {
  const stops = colorscale.map(([at, hex]) => [at * cmax, channels(hex)]);
  const mixed = new Map();
  function mix(value) {
    const next = Math.max(1, stops.findIndex(([at]) => at >= value));
    const [[from, low], [to, high]] = [stops[next - 1], stops[next]];
    const colour = low.map((start, k) => start + ((high[k] - start) * (value - from)) / (to - from));
    return new Uint32Array(Uint8ClampedArray.of(...colour, 255).buffer)[0];
  }
  return (value) => mixed.get(value) ?? mixed.set(value, mix(value)).get(value);
}

function image(matrix, pixelOf) {
  const { rows, columns, values } = unpackMatrix(matrix);
  const pixels = new ImageData(columns, rows);
  const cells = new Uint32Array(pixels.data.buffer);
  values.forEach((value, position) => (cells[position] = pixelOf(value)));
  const small = new OffscreenCanvas(columns, rows);
  small.getContext("2d").putImageData(pixels, 0, 0);
  return small;
}

function panel(pen, trace, pixelOf, across, down) {
  const cells = image(trace.z, pixelOf);
  const width = across.length / cells.width;
  const height = down.length / cells.height;
  pen.drawImage(cells, across.start, down.start, across.length, down.length);
  if (!trace.texttemplate) return;
  const { size, color } = trace.textfont;
  Object.assign(pen, { font: `${size}px sans-serif`, fillStyle: color, textAlign: "center" });
  // A number that is too wide for its cell loses its leading zero, and is then condensed.
  const fitted = (text) => (pen.measureText(text).width > width - 3 ? text.replace(/^0(?=\.)/, "") : text);
  trace.text.forEach((texts, row) => {
    const y = down.start + height * row;
    texts.forEach((text, column) => pen.fillText(fitted(text), across.start + width * (column + 0.5), y + height / 2 + 1, width - 3));
    pen.clearRect(across.start, Math.round(y), across.length, 1);
    pen.clearRect(Math.round(across.start + width * row), down.start, 1, down.length);
  });
}

function bar(pen, { colorscale, colorbar, cmax }, area, ink) {
  const left = area.left + area.width + 8;
  const top = area.top + 8;
  const length = Math.min(320, area.height - 16);
  pen.fillStyle = pen.createLinearGradient(0, top + length, 0, top);
  for (const [at, colour] of colorscale) pen.fillStyle.addColorStop(at, colour);
  pen.fillRect(left, top, colorbar.thickness, length);
  Object.assign(pen, { font: "14px sans-serif", fillStyle: ink, textAlign: "left" });
  colorbar.tickvals.forEach((at, k) => pen.fillText(colorbar.ticktext[k], left + colorbar.thickness + 4, top + length * (1 - at / cmax)));
}

// How wide a figure must be for the numbers in its cells to be read.
export function leastWidth({ traces }, layout) {
  const trace = traces.find((one) => one.texttemplate);
  if (!trace) return 0;
  const [left, right] = layout.xaxis.domain ?? [0, 1];
  return Math.ceil(layout.margin.l + layout.margin.r + (CELL * trace.text.length) / (right - left));
}

// The names of the rows, which stay in view while the panels scroll under them.
export function pinNames(strip, { traces }, layout, plot) {
  const names = traces.flatMap(({ yaxis = "y" }) => {
    const { showticklabels, ticktext = [] } = layout[yaxis.replace("y", "yaxis")];
    return (showticklabels ? ticktext : []).map((text, row) => {
      const name = document.createElement("span");
      name.textContent = new DOMParser().parseFromString(text, "text/html").body.textContent;
      name.style.top = `${axis(plot, yaxis).pixel(row)}px`;
      return name;
    });
  });
  const { area } = extent(plot);
  Object.assign(strip.style, { width: names.length ? `${area.left}px` : 0, height: `${area.top + area.height}px` });
  strip.replaceChildren(...names);
}

export function paint(canvas, { traces, coloraxis, line }, plot) {
  canvas.hidden = !traces.length && !line;
  if (canvas.hidden) return;
  const { width, height, area } = extent(plot);
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${width}px`, zIndex: line ? 1 : "" });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingEnabled: false, textBaseline: "middle" });
  pen.scale(devicePixelRatio, devicePixelRatio);
  const pixelOf = coloraxis && palette(coloraxis);
  for (const trace of traces) {
    panel(pen, trace, pixelOf, axis(plot, trace.xaxis ?? "x"), axis(plot, trace.yaxis ?? "y"));
  }
  if (traces.length) bar(pen, coloraxis, area, getComputedStyle(plot).color);
  if (!line) return;
  pen.fillStyle = line.line.color;
  const x = axis(plot, "x").pixel(line.x0);
  pen.fillRect(x - line.line.width / 2, area.top, line.line.width, area.height);
}
