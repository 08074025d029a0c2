// A table of text boxes. Python holds the cells; this shows them, and reports each edit.
import { send, unconfirmed } from "./relay.js";

const MOVES = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
const filled = (sentence, blanks) => sentence.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);

function build(parent, key) {
  const place = parent.appendChild(document.createElement("div"));
  const body = place.appendChild(document.createElement("table")).createTBody();
  const report = (how, { dataset }, text) => send(key, { how, key: +dataset.key, column: +dataset.column, text });
  const commit = ({ target }) => {
    if (target.typed) report("type", target, target.value);
    target.typed = false;
  };
  place.className = "cells";
  body.addEventListener("input", ({ target }) => (target.typed = true));
  body.addEventListener("focusout", commit);
  body.addEventListener("focusin", ({ target }) => target.select?.());
  body.addEventListener("click", ({ target, detail }) => {
    // After the first click of a double click, another row may already stand under the pointer.
    if (target.matches("button") && detail < 2) report("delete", target);
  });
  body.addEventListener("keydown", (event) => {
    if (!MOVES[event.key] || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    commit(event);
    const cell = event.target.parentElement;
    body.rows[cell.parentElement.rowIndex + MOVES[event.key]]?.cells[cell.cellIndex].firstChild.focus();
  });
  body.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(text) || event.target.readOnly) return;
    event.preventDefault();
    event.target.typed = false;
    report("paste", event.target, text);
  });
  return place;
}

function fit(parent, count, make) {
  while (parent.children.length < count) parent.append(make(parent.children.length));
  while (parent.children.length > count) parent.lastChild.remove();
}

function cell(position) {
  const made = document.createElement(position ? "td" : "th");
  made.append(document.createElement(position ? "input" : "button"));
  return made;
}

// The boxes stay, so the focus and the scroll position do too.
export default function ({ data, parentElement }) {
  const body = (parentElement.querySelector(".cells") ?? build(parentElement, data.key)).querySelector("tbody");
  if (unconfirmed(data.key, data.done).length) return;
  fit(body, data.rows.length, () => document.createElement("tr"));
  data.rows.forEach(([row, key, texts], position) => {
    fit(body.rows[position], texts.length + 1, cell);
    const [remove, ...boxes] = [...body.rows[position].cells].map((one) => one.firstChild);
    Object.assign(remove, { textContent: `${row} ×`, hidden: data.fixed || !row, tabIndex: -1, title: filled(data.words.remove, { row }) });
    remove.dataset.key = key;
    boxes.forEach((box, offset) => {
      Object.assign(box.dataset, { key, column: data.left + offset });
      const label = row ? data.words.cell : data.words.header;
      box.setAttribute("aria-label", filled(label, { row, column: data.left + offset + 1 }));
      const text = texts[offset] ?? "";
      box.disabled = texts[offset] === null;
      box.readOnly = data.fixed && !(row && offset);
      box.size = Math.min(40, Math.max(6, text.length));
      if (box.typed || box.value === text) return;
      box.value = text;
      if (box === document.activeElement) box.select(); // so that what she types next still replaces it
    });
  });
}
