// Mends how Streamlit's own buttons and downloads behave.
import { SELECTORS } from "./private.js";
import { isBehind, isIdle, send } from "./relay.js";

const RELAYED = '[class*="st-key-relayed-"]';
let typed = false;
let inPlayer = false;

export function watchClicks() {
  addEventListener("input", () => (typed = true), true);
  addEventListener("focusin", (event) => (inPlayer = Boolean(event.target.closest?.(".st-key-player"))));
  addEventListener("pointerdown", (event) => (inPlayer &&= Boolean(event.target.closest?.(".st-key-player"))), true);
  addEventListener("keydown", (event) => event.repeat && event.target.closest?.(".st-key-quiz button") && event.preventDefault(), true);
  addEventListener("click", clicked, true);
}

function clicked(event) {
  const button = event.target.closest?.("button");
  const relayed = button?.closest(RELAYED);
  if (relayed) {
    event.stopPropagation();
    const isSecondOfTwo = event.detail > 1 && button.closest(".st-key-quiz");
    if (!isSecondOfTwo) send(relayed.className.match(/st-key-relayed-(\S+)/)[1]);
  } else if (event.isTrusted && button && isStale(button)) {
    event.stopPropagation();
    clickWhenIdle(button, button.closest(SELECTORS.element).className.match(/st-key-\S+/)?.[0]);
  }
}

// Whether the button still belongs to the page as it was before the last input.
function isStale(button) {
  if (button.matches(SELECTORS.download)) return typed || !isIdle();
  return button.matches(SELECTORS.button) && isBehind();
}

function clickWhenIdle(button, key, quiet = 0) {
  if (quiet < 4) return void setTimeout(() => clickWhenIdle(button, key, isIdle() ? quiet + 1 : 0), 100);
  typed = false;
  (button.isConnected ? button : key && document.querySelector(`.${CSS.escape(key)} button`))?.click();
}

// A control of the player that goes, or is disabled, hands the focus on.
export function keepFocus() {
  setTimeout(() => {
    const focused = document.activeElement;
    if (!inPlayer || (focused !== document.body && !focused.disabled)) return;
    const places = [".st-key-quiz :is(button, input)", ".st-key-relayed-forward button", ".st-key-player button"];
    const open = places.flatMap((place) => [...document.querySelectorAll(place)]);
    open.find((control) => !control.disabled && control.offsetParent)?.focus({ preventScroll: true });
  }, 50);
}
