// Mends how Streamlit's own buttons, downloads and theme behave.
import { isBehind, isIdle, send } from "./relay.js";

const RELAYED = '[class*="st-key-relayed-"]';
const DOWNLOAD = '[data-testid="stDownloadButton"] button';
const PLAIN = '[data-testid="stButton"] button';
const THEME = /^stActiveTheme-(.*)(-v\d+)$/;
const firstPath = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href).pathname;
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
  } else if (event.isTrusted && (button?.matches(DOWNLOAD) ? typed || !isIdle() : button?.matches(PLAIN) && isBehind())) {
    // The button still belongs to the page as it was before the last input.
    event.stopPropagation();
    clickWhenIdle(button, button.closest(".stElementContainer").className.match(/st-key-\S+/)?.[0]);
  }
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

// Streamlit remembers the theme only for the address that the tab was opened at.
export function shareTheme(pages) {
  const share = () => {
    const key = Object.keys(localStorage).find((name) => name.match(THEME)?.[1] === firstPath);
    for (const page of key ? ["./", ...pages] : []) {
      const path = new URL(page, location.href).pathname;
      localStorage.setItem(`stActiveTheme-${path}${key.match(THEME)[2]}`, localStorage.getItem(key));
    }
  };
  // Only after a click, or a tab that was left open would undo a choice made in another.
  document.onclick = (event) => event.target.closest?.('[role="menuitemradio"]') && setTimeout(share, 100);
}
