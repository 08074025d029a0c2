// The explorer in a notebook. Its state is the widget's traits, and Python answers each change with a frame.
import { imageOf } from "../scenes/web/drawing.js";
import { explorer, plotlyFrom, unzipped } from "../scenes/web/explorer.js";

const STILL_WIDTH = 900;
const MOST_AWAITED = 3;

// Plotly is sent once for each tab of the browser, and as a message, so that no saved notebook holds it.
function plotlyOf(model) {
  const shared = (globalThis[`roughviz-plotly-${model.get("_plotly_version")}`] ??= Promise.withResolvers());
  const ask = () => {
    if (shared.hasCome) return;
    if (!(Date.now() - shared.askedAt < 5000)) {
      shared.askedAt = Date.now();
      model.send({ want: "plotly" });
    }
    timer = setTimeout(ask, 2000);
  };
  let timer;
  const receive = async (message, buffers) => {
    if (!message.plotly || shared.hasCome) return;
    shared.hasCome = true;
    shared.resolve(plotlyFrom(await unzipped(buffers[0])));
  };
  model.on("msg:custom", receive);
  ask();
  return [shared.promise, () => (clearTimeout(timer), model.off("msg:custom", receive))];
}

// A figure on white, for a notebook that is opened with no kernel.
async function stillOf(place) {
  const image = await imageOf(place);
  const zoom = Math.min(1, STILL_WIDTH / image.width);
  const canvas = Object.assign(document.createElement("canvas"), { width: zoom * image.width, height: zoom * image.height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.85);
}

function render({ model, el }) {
  const [plotly, stopAsking] = plotlyOf(model);
  // While the widget lives, its still is not shown.
  el.appendChild(document.createElement("style")).textContent = `.${model.get("_still_class")} { display: none; }`;
  let show, stillTimer, peeked;
  let wishes = {};
  let awaited = 1;

  // A notebook sends one change of traits at a time, which takes a round trip. Meanwhile, a drag peeks at newer α.
  function sendWishes() {
    if (awaited) {
      if (awaited >= MOST_AWAITED || Object.keys(wishes).join() !== "alpha" || wishes.alpha === peeked) return;
      awaited++;
      return model.send({ peek: (peeked = wishes.alpha) });
    }
    const { point, ...traits } = wishes;
    const changes = Object.entries(traits).filter(([name, value]) => model.get(name) !== value);
    for (const [name, value] of changes) model.set(name, value);
    if (changes.length) model.save_changes();
    if (point !== undefined) model.send({ point });
    awaited = Number(changes.length > 0) + Number(point !== undefined);
    peeked = wishes.alpha;
    wishes = {};
  }

  function wish(changes) {
    Object.assign(wishes, changes);
    sendWishes();
  }

  async function sendStill({ alpha, tab, scale, step }) {
    await plotly;
    if (!el.querySelector(".roughviz").clientWidth) return;
    const still = [];
    for (const place of el.querySelectorAll(".figure")) still.push(await stillOf(place));
    model.send({ still, of: { alpha, tab, scale, step } });
  }

  function receive({ controls, frame }) {
    if (controls) show ??= explorer(el, controls, plotly, wish);
    if (!frame || !show) return;
    awaited = Math.max(0, awaited - 1);
    sendWishes();
    show(frame, awaited > 0);
    clearTimeout(stillTimer);
    if (model.get("_has_still")) stillTimer = setTimeout(sendStill, 800, frame);
  }

  model.on("msg:custom", receive);
  model.send({ want: "controls" });
  return () => {
    stopAsking();
    clearTimeout(stillTimer);
    model.off("msg:custom", receive);
  };
}

export default { render };
