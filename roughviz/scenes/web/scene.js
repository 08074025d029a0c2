// Draws the pieces of a scene. See drawing.py. A host has `plotly`, a `stamp`, and `act`, which is told of each input.
import { showFigure } from "./drawing.js";

export function element(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function showHtml(place, html) {
  const scrolled = place.firstChild && { top: place.firstChild.scrollTop, left: place.firstChild.scrollLeft };
  const hadFocus = place.contains(document.activeElement);
  place.innerHTML = place.html = html;
  if (scrolled?.top || scrolled?.left) place.firstChild?.scrollTo(scrolled);
  const lit = place.querySelector("[aria-current=step]");
  if (lit) place.scrollTop = lit.getBoundingClientRect().bottom - place.firstChild.getBoundingClientRect().top - place.clientHeight;
  if (hadFocus) place.querySelector("button, input, select, [tabindex]")?.focus({ preventScroll: true });
}

// Pieces stay in their places from frame to frame, so that nothing flickers and a table keeps its scrolling.
export function drawPieces(parent, pieces, host) {
  while (parent.children.length > pieces.length) parent.lastChild.remove();
  pieces.forEach((piece, position) => {
    const kind = Object.keys(piece)[0];
    let place = parent.children[position];
    if (place?.kind !== kind) {
      const old = place;
      place = element(parent, "div", { kind, className: kind });
      old?.replaceWith(place);
    }
    if (piece.picture) {
      const data = { ...piece.picture, stamp: [...(host.stamp ? [host.stamp] : []), ...piece.picture.stamp] };
      showFigure(place, data, host.plotly, (point) => host.act(data.act, point));
    } else if (piece.columns) {
      place.classList.toggle("last-first", piece.lastFirst);
      while (place.children.length > piece.columns.length) place.lastChild.remove();
      piece.columns.forEach((column, at) => {
        const holder = place.children[at] ?? element(place, "div", { className: "pieces" });
        holder.style.flexGrow = piece.widths[at];
        drawPieces(holder, column, host);
      });
    } else if (piece.row) {
      place.className = `row ${piece.look}`;
      drawPieces(place, piece.row, host);
    } else if (place.html !== piece.html) showHtml(place, piece.html);
  });
}
