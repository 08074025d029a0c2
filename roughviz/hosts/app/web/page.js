// Mends how Streamlit's own buttons and downloads behave, and tells a main scene how far down it starts.
import { SELECTORS } from "./private.js";
import { isBehind, isIdle } from "./relay.js";

let typed = false;
let inPlayer = false;
let path = location.pathname;
let pressed;

const slider = () => document.querySelector(".alpha-track input");
const buttonOf = (key) => key && document.querySelector(key);

// A selector that finds the button again once it has been made anew.
function keyOf(button) {
  const key = button.closest(SELECTORS.element)?.className.match(/st-key-\S+/)?.[0];
  const own = ["act", "file"].filter((name) => button.dataset[name]).map((name) => `[data-${name}="${CSS.escape(button.dataset[name])}"]`);
  return key && `.${CSS.escape(key)} button${own.join("")}`;
}

function measureTops() {
  const page = document.querySelector(SELECTORS.page);
  resizes.observe(page);
  for (const main of page.querySelectorAll("[class*=st-key-fills-]")) {
    main.style.setProperty("--top", `${Math.round(main.getBoundingClientRect().top - page.getBoundingClientRect().top)}px`);
  }
}

const resizes = new ResizeObserver(() => setTimeout(measureTops));
for (const moment of ["roughviz-confirmed", "roughviz-measuring"]) document.addEventListener(moment, measureTops);

export function watchClicks() {
  addEventListener("input", () => (typed = true), true);
  addEventListener("focusin", (event) => (inPlayer = Boolean(event.target.closest?.(".st-key-player"))));
  addEventListener("pointerdown", () => (pressed = null), true);
  addEventListener("pointerdown", (event) => (inPlayer &&= Boolean(event.target.closest?.(".st-key-player"))), true);
  addEventListener("keydown", (event) => event.repeat && event.target.closest?.(".quiz button") && event.preventDefault(), true);
  addEventListener("click", clicked, true);
  addEventListener("click", closeMenu, true);
  // Browsers give no clipboard to a plain http address.
  if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: { writeText: copyBySelecting } });
}

async function copyBySelecting(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, style: "position: fixed; top: 0; opacity: 0" });
  document.body.append(box);
  box.select();
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  if (!isCopied) throw new Error("The browser refused to copy.");
}

// On a phone the menu is in the sidebar, which covers the page.
function closeMenu(event) {
  if (!event.target.closest?.(SELECTORS.menuLink) || !matchMedia("(max-width: 768px)").matches) return;
  setTimeout(() => document.querySelector(SELECTORS.closeSidebar)?.click());
}

function clicked(event) {
  const button = event.target.closest?.("button");
  pressed = button && { alpha: slider()?.value, key: keyOf(button), isVote: Boolean(button.closest(".quiz")) };
  if (event.isTrusted && button && isStale(button)) {
    event.stopPropagation();
    clickWhenIdle(button, keyOf(button));
  }
}

// Whether the button still belongs to the page as it was before the last input.
function isStale(button) {
  if (button.matches(`${SELECTORS.download}, [data-file]`)) return typed || !isIdle();
  return button.matches(SELECTORS.button) && isBehind();
}

function clickWhenIdle(button, key, quiet = 0) {
  if (quiet < 4) return void setTimeout(() => clickWhenIdle(button, key, isIdle() ? quiet + 1 : 0), 100);
  typed = false;
  (button.isConnected ? button : buttonOf(key))?.click();
}

function focusHeading() {
  const heading = document.querySelector(SELECTORS.heading);
  if (!heading) return;
  path = location.pathname;
  heading.tabIndex = -1;
  heading.focus();
}

// A new page starts at its heading, a vote shows its verdict, and an open glossary takes the keys.
// A button that sets α and is made anew, or a control of the player, hands the focus on.
export function keepFocus() {
  setTimeout(() => {
    if (path !== location.pathname) return focusHeading();
    if (pressed?.isVote) {
      pressed.isVote = false;
      document.querySelector(".transport + .html")?.scrollIntoView({ block: "nearest" });
    }
    const focused = document.activeElement;
    const glossary = document.querySelector(".glossary");
    if (glossary) return glossary.focus({ preventScroll: true });
    if (focused !== document.body && !focused.disabled && !(inPlayer && focused.ariaDisabled === "true")) return;
    const hasSetAlpha = pressed && pressed.alpha !== slider()?.value;
    if (!inPlayer && hasSetAlpha) (buttonOf(pressed.key) ?? slider())?.focus({ preventScroll: true });
    if (!inPlayer) return;
    const places = [".quiz button", "[data-act=forward]", ".st-key-player button"];
    const open = places.flatMap((place) => [...document.querySelectorAll(place)]);
    open.find((control) => control.ariaDisabled !== "true" && control.offsetParent)?.focus({ preventScroll: true });
  }, 50);
}
