// Shows HTML that Python has escaped, and reports which of its buttons was pressed.
import { send } from "./relay.js";

export default function ({ data, parentElement }) {
  const place = parentElement.querySelector(".raw") ?? parentElement.appendChild(document.createElement("div"));
  const focused = place.contains(document.activeElement) && document.activeElement.dataset.pick;
  if (place.shown === data.html) return;
  place.className = "raw";
  place.innerHTML = place.shown = data.html;
  place.onclick = (event) => {
    const pick = event.target.closest("[data-pick]") ?? event.target.closest("tr")?.querySelector("[data-pick^=line]");
    if (pick) send(data.key, pick.dataset.pick);
  };
  if (focused) place.querySelector(`[data-pick="${focused}"]`)?.focus();
}
