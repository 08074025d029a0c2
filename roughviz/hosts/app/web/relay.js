// Sends inputs to Python in order, one message at a time, until each is confirmed. See relay.py.
import { cannotStore, hello, remember } from "./keeper.js";
import { keepFocus, watchClicks } from "./page.js";
import { isRunning, onReconnection, shareTheme } from "./private.js";

const PATIENCE = 400;
const REST = 300;
let queue = [];
let post, state, timer, held;
let numbered = 0;
let attempt = 0;
let holds = [];

export const isBehind = () => queue.length > 0 || Boolean(held);
export const isIdle = () => !isBehind() && !isRunning();
export const unconfirmed = (name, done) =>
  [...queue, held].filter((input) => input?.name === name && !(input.number <= done)).map((input) => input.value);

export function send(name, value = null) {
  release();
  queue.push({ name, value });
  clearTimeout(timer);
  if (queue[0].number) timer = setTimeout(flush, PATIENCE); // a long run is then cut short
  else flush();
}

// Only the last value is sent: when the hand rests, on `release`, or before any other input.
export function sendAtRest(name, value) {
  clearTimeout(held?.timer);
  held = { name, value, timer: setTimeout(release, REST) };
}

export function release() {
  if (!held) return;
  const { name, value, timer } = held;
  clearTimeout(timer);
  held = null;
  send(name, value);
}

function flush() {
  clearTimeout(timer);
  if (!post || !state || !queue.length) return;
  const inputs = queue[0].name === "hello" ? [queue[0]] : queue; // the others need the page that it brings back
  for (const input of inputs) input.number ??= ++numbered;
  post("message", { session: state.session, holds, cannotStore, attempt: ++attempt, inputs: structuredClone(inputs) });
  timer = setTimeout(repeat, 2000);
}

// A message that was sent while the connection was down never arrives.
function repeat() {
  if (isRunning()) timer = setTimeout(repeat, 2000);
  else flush();
}

function confirm(next) {
  if (next.session !== state?.session) {
    const greeting = hello(next, state);
    queue = [...(greeting ? [{ name: "hello", value: greeting }] : []), ...queue];
    queue = queue.map(({ name, value }) => ({ name, value }));
    numbered = next.done;
  }
  state = Object.assign(next, { path: location.pathname });
  queue = queue.filter((input) => !(input.number <= next.done));
  if (queue.length && !queue[0].number) flush();
  if (!queue.length) clearTimeout(timer);
  if (next.awaited || queue.some((input) => input.name === "hello")) return;
  holds = remember(next);
  writeLink();
  if (document.documentElement.lang !== next.language) document.documentElement.lang = next.language;
  shareTheme(next.pages);
  if (!queue.length) keepFocus();
  if (next.again) setTimeout(() => state === next && isIdle() && send("look"), 1000);
  document.dispatchEvent(new CustomEvent("roughviz-confirmed", { detail: next }));
}

// Browsers refuse to change the address many times a second.
let linkTimer;
function writeLink() {
  if (linkTimer || !state.link || location.search === `?${state.link}` || location.pathname !== state.path) return;
  history.replaceState(history.state, "", `?${state.link}`);
  linkTimer = setTimeout(() => {
    linkTimer = null;
    writeLink();
  }, 350);
}

export const confirmed = () => state;

export default function ({ data, setStateValue }) {
  if (!post && !state) {
    watchClicks();
    // After a restart, Streamlit waits for an input before it runs the page, and refuses downloads until then.
    onReconnection(() => send("look"));
  }
  if (data.key === "inbox") {
    post = setStateValue;
    if (queue.length && !queue[0].number) flush();
  } else confirm(data);
}
