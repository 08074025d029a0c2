// The scenes on a page. They show what the run gave them or, while α is held, frames from frames.py.
import { confirmed, send, unconfirmed } from "./relay.js";
import { drawPieces, element } from "./scene.js";

const ROUTE = new URL("../frames", import.meta.url).href.replace(/^http/, "ws");
const MOST_LETTERS = 50e6;
const PATIENCE = 250;
const plotly = new Promise((loaded) => {
  element(document.head, "script", { src: new URL("plotly.js", import.meta.url).href, onload: () => loaded(window.Plotly) });
});
const places = new Set();
// By a scene's name and α. The name changes with all else, so no frame can be painted on another page or view.
const frames = new Map();
let letters = 0;
let hand = null; // the α that is held, until a run has confirmed it
let shown = null; // the α of the frames on show
let socket, asked, tried, waiting;

const piecesAt = ({ data }, alpha) => (data.alpha === alpha ? data.pieces : frames.get(`${data.name} ${alpha}`));

function onThePage() {
  for (const place of places) if (!place.isConnected) places.delete(place);
  return [...places];
}

const following = () => onThePage().filter((place) => place.data.follows);

function paint(place) {
  const frame = shown !== null && piecesAt(place, shown);
  const pieces = frame || place.data.pieces;
  place.dataset.alpha = frame ? shown : place.data.alpha;
  if (pieces === place.pieces) return;
  place.pieces = pieces;
  drawPieces(place, pieces, { plotly, act: (name, value) => act(place, name, value) });
  // A run must not move a slider or a list back, since the next key counts from there.
  const newest = unconfirmed("act").at(-1);
  const control = newest?.place === place.data.key && place.querySelector(`:is(input, select)[data-act="${CSS.escape(newest.name)}"]`);
  if (control) control.value = newest.value;
}

// One refusal may stop several scenes of a page.
function hideRepeats() {
  const refusals = [...document.querySelectorAll(":is(.st-key-follows, .st-key-waits) .say.error")];
  for (const one of refusals) one.hidden = one !== refusals.findLast((other) => other.textContent === one.textContent);
}

function show(alpha) {
  shown = alpha;
  following().forEach(paint);
  hideRepeats();
  clearTimeout(waiting);
  waiting = null;
  document.body.classList.remove("frame-is-late");
}

function ask(alpha, names) {
  if (!socket || socket.readyState > WebSocket.OPEN) {
    socket = Object.assign(new WebSocket(ROUTE), { onopen: () => (hand === null ? expectADrag() : follow()), onmessage: take, onclose: () => (asked = null) });
  }
  if (socket.readyState !== WebSocket.OPEN || !confirmed()?.ticket) return;
  asked = { alpha, names };
  tried = `${alpha} ${names}`;
  socket.send(JSON.stringify({ ticket: confirmed().ticket, alpha, scenes: names }));
}

function take({ data }) {
  const { alpha, names } = asked;
  const { scenes } = JSON.parse(data);
  asked = null;
  if ((letters += data.length) > MOST_LETTERS) {
    frames.clear();
    letters = 0;
  }
  scenes?.forEach((pieces, position) => frames.set(`${names[position]} ${alpha}`, pieces));
  const isNews = scenes && hand !== null && shown !== hand && alpha !== hand;
  follow(); // so that the server makes the next frame while this one is drawn
  if (isNews && shown !== hand) show(alpha);
}

function follow() {
  if (hand === null) return;
  const names = following().map((place) => place.data.name);
  if (following().every((place) => piecesAt(place, hand))) return show(hand);
  waiting ??= setTimeout(() => document.body.classList.add("frame-is-late"), PATIENCE);
  if (!asked && tried !== `${hand} ${names}`) ask(hand, names);
}

export function hold(alpha) {
  hand = alpha;
  document.body.classList.add("alpha-is-held");
  follow();
}

// A hand is near the slider, so the server may begin on frames.
export function expectADrag() {
  const [first] = following();
  if (first && !asked) ask(Math.round(100 * first.data.alpha) / 100 || 0.01, following().map((place) => place.data.name));
}

function act(place, name, value) {
  send("act", { place: place.data.key, system: place.data.system, name, value });
}

function save(place, button) {
  const line = new WebSocket(ROUTE);
  const question = { ticket: confirmed().ticket, alpha: Number(place.dataset.alpha), scenes: [place.data.name], file: button.dataset.file };
  button.ariaBusy = true;
  line.onopen = () => line.send(JSON.stringify(question));
  const refuse = (textContent) => element(button.parentElement, "div", { className: "say error", role: "alert", textContent });
  button.parentElement.querySelector(".say")?.remove();
  line.onclose = () => {
    if (button.ariaBusy === "true") refuse(confirmed().noFile);
    button.ariaBusy = false;
  };
  line.onmessage = ({ data }) => {
    button.ariaBusy = false;
    line.close();
    if (typeof data === "string") return refuse(JSON.parse(data).refused);
    const href = URL.createObjectURL(data);
    Object.assign(document.createElement("a"), { href, download: button.value }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
}

function build(parent) {
  const place = element(parent, "div", { className: "pieces scene" });
  place.onclick = ({ target, detail }) => {
    const isSecondVote = detail > 1 && target.closest(".quiz");
    if (target.matches("button[data-file]")) save(place, target);
    else if (target.matches("button[data-act]") && target.ariaDisabled !== "true" && !isSecondVote) act(place, target.dataset.act);
  };
  place.onchange = ({ target }) => act(place, target.dataset.act, target.value);
  return place;
}

document.addEventListener("roughviz-confirmed", () => {
  tried = null;
  if (unconfirmed("alpha").length) return follow();
  hand = null;
  document.body.classList.remove("alpha-is-held");
  show(null);
});

export default function ({ data, parentElement }) {
  const place = parentElement.querySelector(".scene") ?? build(parentElement);
  place.data = data;
  places.add(place);
  paint(place);
  hideRepeats();
  follow();
}
