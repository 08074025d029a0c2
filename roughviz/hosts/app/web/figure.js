// A figure in the app: Plotly comes from the app's own server, and a click goes to Python.
import { showFigure } from "./drawing.js";
import { send } from "./relay.js";

const plotly = new Promise((loaded) => {
  const script = document.createElement("script");
  script.src = new URL("plotly.js", import.meta.url).href;
  script.onload = () => loaded(window.Plotly);
  document.head.append(script);
});

export default function ({ data, parentElement }) {
  showFigure(parentElement, data, plotly, (value) => send(data.key, value));
}
