// Saves the figure above a button as it is on screen, but on white and with the stamp above it.
if (!window.roughvizHandouts) {
  window.roughvizHandouts = true;
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-save]");
    if (!button) return;
    const plot = button.closest('[class*="st-key-figure"]').querySelector(".js-plotly-plot");
    const layout = JSON.parse(JSON.stringify(plot.layout));
    const width = Math.max(plot.clientWidth, 640);
    const room = button.dataset.stamp.includes("\x3cbr>") ? 42 : 24;
    const height = plot.clientHeight + room;
    layout.paper_bgcolor = "white";
    layout.font = { ...layout.font, color: "#111111", family: "Arial, sans-serif" };
    layout.margin = { ...layout.margin, t: layout.margin.t + room };
    // A literal tag anywhere in this file would make Streamlit's sanitiser drop the whole script.
    const above = layout.title && layout.title.text ? "\x3cbr>" + layout.title.text : "";
    layout.title = {
      text: button.dataset.stamp + above, font: { size: 12 },
      x: 0, xref: "container", y: 1, yref: "container", yanchor: "top", pad: { t: above || room > 24 ? 16 : 6, l: 4 },
    };
    const format = button.dataset.save;
    const options = { format, width, height, scale: format === "png" ? 3 : 1, filename: button.dataset.name };
    window.Plotly.downloadImage({ data: plot.data, layout }, options);
  });
}
