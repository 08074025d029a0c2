// Paints on a canvas what moves with every α: heatmaps, and a line that marks α. Plotly would lay out all panels anew.

// The figure without what changes with α, and the part that is taken out.
export function split({ data, layout: { coloraxis, shapes = [], ...layout } }) {
  const empty = ({ xaxis, yaxis }) => ({ type: "scatter", xaxis, yaxis, showlegend: false });
  const rest = data.map((trace) => (trace.coloraxis ? empty(trace) : trace));
  const line = shapes.find((shape) => shape.name === "α");
  layout.shapes = shapes.filter((shape) => shape !== line);
  return [{ data: rest, layout }, { traces: data.filter((trace) => trace.coloraxis), coloraxis, line }];
}

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function image({ bdata, shape }, colorscale) {
  const values = new Float32Array(Uint8Array.from(atob(bdata), (letter) => letter.charCodeAt(0)).buffer);
  const [rows, columns] = shape.split(",").map(Number);
  const stops = colorscale.map(([at, hex]) => [at, channels(hex)]);
  const pixels = new ImageData(columns, rows);
  values.forEach((value, position) => {
    const next = Math.max(1, stops.findIndex(([at]) => at >= value));
    const [[from, low], [to, high]] = [stops[next - 1], stops[next]];
    for (let k = 0; k < 3; k++) pixels.data[4 * position + k] = low[k] + ((high[k] - low[k]) * (value - from)) / (to - from);
    pixels.data[4 * position + 3] = 255;
  });
  const small = new OffscreenCanvas(columns, rows);
  small.getContext("2d").putImageData(pixels, 0, 0);
  return small;
}

function panel(pen, trace, colorscale, across, down) {
  const cells = image(trace.z, colorscale);
  const [width, height] = [across._length / cells.width, down._length / cells.height];
  pen.drawImage(cells, across._offset, down._offset, across._length, down._length);
  if (!trace.texttemplate) return;
  const { size, color } = trace.textfont;
  Object.assign(pen, { font: `${Math.min(size, height - 4)}px sans-serif`, fillStyle: color, textAlign: "center" });
  trace.text.forEach((texts, row) => {
    const y = down._offset + height * row;
    texts.forEach((text, column) => pen.fillText(text, across._offset + width * (column + 0.5), y + height / 2 + 1, 0.85 * width));
    pen.clearRect(across._offset, Math.round(y), across._length, 1);
    pen.clearRect(Math.round(across._offset + width * row), down._offset, 1, down._length);
  });
}

function bar(pen, { colorscale, colorbar }, area, ink) {
  const [left, top, length] = [area.l + area.w + 8, area.t + 8, Math.min(320, area.h - 16)];
  pen.fillStyle = pen.createLinearGradient(0, top + length, 0, top);
  for (const [at, colour] of colorscale) pen.fillStyle.addColorStop(at, colour);
  pen.fillRect(left, top, colorbar.thickness, length);
  Object.assign(pen, { font: "14px sans-serif", fillStyle: ink, textAlign: "left" });
  colorbar.tickvals.forEach((at, k) => pen.fillText(colorbar.ticktext[k], left + colorbar.thickness + 4, top + length * (1 - at)));
}

export function paint(canvas, { traces, coloraxis, line }, plot) {
  canvas.hidden = !traces.length && !line;
  if (canvas.hidden) return;
  const layout = plot._fullLayout;
  Object.assign(canvas, { width: layout.width * devicePixelRatio, height: layout.height * devicePixelRatio });
  Object.assign(canvas.style, { width: `${layout.width}px`, zIndex: line ? 1 : "" });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingEnabled: false, textBaseline: "middle" });
  pen.scale(devicePixelRatio, devicePixelRatio);
  for (const trace of traces) {
    const [across, down] = ["x", "y"].map((way) => layout[`${way}axis${trace[`${way}axis`]?.slice(1) ?? ""}`]);
    panel(pen, trace, coloraxis.colorscale, across, down);
  }
  if (traces.length) bar(pen, coloraxis, layout._size, "#7a7f85");
  if (!line) return;
  pen.fillStyle = line.line.color;
  const x = layout.xaxis._offset + layout.xaxis.l2p(line.x0);
  pen.fillRect(x - line.line.width / 2, layout._size.t, line.line.width, layout._size.h);
}
