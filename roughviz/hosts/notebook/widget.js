// The explorer in a notebook. Its state is the widget's traits, and Python answers each change with a frame.
import { explorer, plotlyFrom, unzipped } from "../scenes/web/explorer.js";

const STILL_WIDTH = 900;
const MOST_AWAITED = 3;
const PATIENCE = 4000;

// Plotly is sent once for each tab of the browser, and as a message, so that no saved notebook holds it.
function sharedPlotly(model) {
  return (globalThis[`roughviz-plotly-${model.get("_plotly_version")}`] ??= Promise.withResolvers());
}

// The figures of a scene, in order, each with its width.
function* figuresIn(pieces, width) {
  for (const { picture, columns = [], widths } of pieces) {
    if (picture) yield { ...picture, width };
    for (const [at, column] of columns.entries()) {
      yield* figuresIn(column, (width * widths[at]) / widths.reduce((sum, one) => sum + one));
    }
  }
}

// A figure on white, for a notebook that is opened with no kernel.
function stillOf(Plotly, { figure, width, height }) {
  const { data, layout } = JSON.parse(figure);
  return Plotly.toImage({ data, layout: { ...layout, paper_bgcolor: "white" } }, { format: "webp", width, height });
}

// Stills are the model's work, since a notebook may never draw a widget that is off screen.
function initialize({ model }) {
  const plotly = sharedPlotly(model);
  let stillTimer;

  async function sendStill({ alpha, tab, scale, step, scene }) {
    const still = [];
    for (const figure of figuresIn(scene, STILL_WIDTH)) still.push(await stillOf(await plotly.promise, figure));
    model.send({ still, of: { alpha, tab, scale, step } });
  }

  async function receive(message, buffers) {
    if (message.plotly && !plotly.hasCome) {
      plotly.hasCome = true;
      plotly.resolve(plotlyFrom(await unzipped(buffers[0])));
    }
    if (!message.frame) return;
    // Only a widget whose kernel has just answered takes the turn to ask.
    if (!plotly.hasCome && !(Date.now() - plotly.askedAt < PATIENCE)) {
      plotly.askedAt = Date.now();
      model.send({ want: "plotly" });
    }
    clearTimeout(stillTimer);
    if (model.get("_displays")) stillTimer = setTimeout(sendStill, 800, message.frame);
  }

  const watch = () => model.get("_displays") && model.send({ want: "controls" });
  model.on("msg:custom", receive);
  model.on("change:_displays", watch);
  watch();
  return () => clearTimeout(stillTimer);
}

function render({ model, el }) {
  const style = el.appendChild(document.createElement("style"));
  const notice = Object.assign(document.createElement("div"), { className: "say warning", role: "alert", hidden: true });
  el.appendChild(notice).textContent = model.get("_no_answer");
  let show, noticeTimer, peeked;
  let wishes = {};
  let awaited = 1;

  // No host tells a widget that its kernel is gone, so silence is the sign.
  function awaitAnswer() {
    if (awaited) noticeTimer ??= setTimeout(() => (notice.hidden = false), PATIENCE);
  }

  // A notebook sends one change of traits at a time, which takes a round trip. Meanwhile, a drag peeks at newer α.
  function sendWishes() {
    if (awaited) {
      awaitAnswer();
      if (awaited >= MOST_AWAITED || Object.keys(wishes).join() !== "alpha" || wishes.alpha === peeked) return;
      awaited++;
      return model.send({ peek: (peeked = wishes.alpha) });
    }
    const { point, ...traits } = wishes;
    const changes = Object.entries(traits).filter(([name, value]) => model.get(name) !== value);
    awaited = Number(changes.length > 0) + Number(point !== undefined);
    awaitAnswer();
    for (const [name, value] of changes) model.set(name, value);
    if (changes.length) model.save_changes();
    if (point !== undefined) model.send({ point });
    peeked = wishes.alpha;
    wishes = {};
  }

  function wish(changes) {
    Object.assign(wishes, changes);
    sendWishes();
  }

  function receive({ controls, frame }) {
    if (controls) show ??= explorer(el, controls, sharedPlotly(model).promise, wish);
    if (!frame || !show) return;
    clearTimeout(noticeTimer);
    noticeTimer = null;
    notice.hidden = true;
    awaited = Math.max(0, awaited - 1);
    sendWishes();
    show(frame, awaited > 0);
    // The still gives way only to a widget that shows something.
    style.textContent ||= `.${model.get("_still_class")} { display: none; }`;
  }

  model.on("msg:custom", receive);
  awaitAnswer();
  model.send({ want: "controls" });
  return () => model.off("msg:custom", receive);
}

export default { initialize, render };
