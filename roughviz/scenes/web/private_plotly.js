// All that the scripts know of the inside of a Plotly figure. See private.py.

// Each drawn point that carries a value, with its box on screen.
export function* points(plot) {
  for (const point of plot.querySelectorAll(".cartesianlayer .point")) {
    const value = point.closest(".trace").__data__[0].trace.customdata?.[point.__data__.i];
    if (value !== undefined) yield { value, box: point.getBoundingClientRect() };
  }
}

// The figure's size, and the area within its margins, in pixels.
export function extent(plot) {
  const { width, height, _size: size } = plot._fullLayout;
  return { width, height, area: { left: size.l, top: size.t, width: size.w, height: size.h } };
}

// Where an axis such as "x" or "y2" lies, and where a value lies along it, in pixels from the figure's corner.
export function axis(plot, name) {
  const found = plot._fullLayout[`${name[0]}axis${name.slice(1)}`];
  return { start: found._offset, length: found._length, pixel: (value) => found._offset + found.l2p(value) };
}

// Python's Plotly sends a NumPy array as bytes.
export const isPacked = (value) => Boolean(value?.bdata);

export function unpackMatrix({ bdata, shape, dtype }) {
  const letters = atob(bdata);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const [rows, columns] = shape.split(",").map(Number);
  return { rows, columns, values: dtype === "u1" ? bytes : new Float32Array(bytes.buffer) };
}
