// The α slider and its box. The scenes follow each move, and the page runs when the hand lets go or rests.
import { expectADrag, hold } from "./live.js";
import { SELECTORS } from "./private.js";
import { confirmed, release, send, sendAtRest, unconfirmed } from "./relay.js";

const narrow = matchMedia("(max-width: 767px)");
const part = document.createElement("div");
part.className = "alpha";
part.innerHTML = `
  <div class="alpha-name">
    <span></span>
    <input type="text" inputmode="decimal" autocomplete="off">
  </div>
  <div class="alpha-track"><div></div><input type="range" aria-label="α" min="0.01" max="1" step="0.01"><b aria-hidden="true">★</b></div>
  <button></button>`;
const [box, range] = part.querySelectorAll("input");
const marks = part.querySelector(".alpha-track div");
let home, drawn, words;
let typing = false;

range.oninput = () => {
  box.value = range.value;
  range.removeAttribute("aria-valuetext");
  typing = false;
  sendAtRest("alpha", range.value);
  hold(range.valueAsNumber);
};
range.onpointerup = range.onblur = release;
range.onpointerenter = range.onfocus = expectADrag;
box.oninput = () => (typing = true);
box.onblur = box.onkeydown = (event) => {
  if (!typing || (event.key && event.key !== "Enter")) return;
  typing = false;
  send("alpha", box.value);
};

// On a phone the sidebar would cover the picture, so the slider stands at the foot of the screen.
function place() {
  const parent = narrow.matches ? document.querySelector(SELECTORS.app) : home;
  if (!home?.isConnected) part.remove();
  else if (part.parentElement !== parent) parent.append(part);
}

function suggest(alpha, label) {
  const [star, button] = part.querySelectorAll("b, button");
  star.style.visibility = button.style.visibility = alpha ? "" : "hidden";
  star.style.left = `calc(10px + (100% - 20px) * ${(alpha - 0.01) / 0.99})`;
  if (button.textContent !== label) button.textContent = label;
  button.onclick = () => {
    range.focus({ preventScroll: true }); // the button is hidden while a new suggestion is worked out
    send("alpha", alpha);
  };
}

function mark({ track = [], suggested = 0, suggestion = "★" }) {
  suggest(suggested, suggestion);
  part.title = track.length && words ? words.marks : "";
  if (drawn === String(track)) return;
  drawn = String(track);
  marks.replaceChildren(
    ...track.map(([start, known], position) => {
      const stretch = document.createElement("i");
      stretch.className = known ? ["even", "odd"][position % 2] : "unknown";
      stretch.style.left = `${start * 100}%`;
      return stretch;
    }),
  );
}

function label(given) {
  if (given.name === words?.name) return;
  words = given;
  part.querySelector("span").textContent = words.name;
  box.title = words.box;
  box.setAttribute("aria-label", words.box);
}

narrow.addEventListener("change", place);
document.addEventListener("roughviz-confirmed", (event) => {
  mark(event.detail);
  place();
});

export default function ({ data, parentElement }) {
  home = parentElement;
  label(data.words);
  place();
  mark(confirmed() ?? {});
  if (unconfirmed("alpha", data.done).length) return;
  range.value = data.alpha;
  range.setAttribute("aria-valuetext", data.alpha);
  if (!typing) box.value = data.alpha;
}
