// Shows HTML that Python has escaped, and reports which of its buttons was pressed.
export default function ({ data, parentElement, setTriggerValue }) {
  const place = parentElement.querySelector(".raw") ?? parentElement.appendChild(document.createElement("div"));
  const focused = place.contains(document.activeElement) && document.activeElement.dataset.pick;
  place.className = "raw";
  place.innerHTML = data;
  place.onclick = (event) => {
    const pick = event.target.closest("[data-pick]") ?? event.target.closest("tr")?.querySelector("[data-pick^=line]");
    if (pick) setTriggerValue("picked", pick.dataset.pick);
  };
  if (focused) place.querySelector(`[data-pick="${focused}"]`)?.focus();
}
