// The tab's side of keeper.py. Session storage belongs to this tab alone, and outlasts a reload.
const KEY = "roughviz";
const LONGEST_ABSENCE = 120_000;
let kept = { copy: null };
let stored = "";
let unsaved = false;
let goesElsewhere = false;
export let cannotStore = false;

try {
  kept = JSON.parse(sessionStorage.getItem(KEY)) ?? kept;
  // A browser can reopen a closed tab with its storage, perhaps for the next person. Back from another site looks the
  // same, except that the tab said where it went, or its history has grown.
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward" && !document.wasDiscarded;
  const wasClosed = kept.left && !kept.left.goesElsewhere && kept.left.pages === history.length;
  if (cameBack && wasClosed && Date.now() - kept.left.at > LONGEST_ABSENCE) kept = { copy: null };
  delete kept.left;
} catch {
  // Storage can be switched off. The work then lasts as long as the page.
}

function store() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
    cannotStore = false;
  } catch {
    cannotStore = true;
  }
}

store();
addEventListener("pageswap", () => (goesElsewhere = true));
addEventListener("pageshow", () => (goesElsewhere = false));
addEventListener("pagehide", () => {
  kept.left = { at: Date.now(), goesElsewhere, pages: history.length };
  store();
});
addEventListener("visibilitychange", () => document.hidden && store());
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// What a new session must be told, if anything.
export function hello(next, earlier) {
  const address = location.search.slice(1);
  const link = earlier || (next.awaited && address === kept.link) ? kept.privateLink : next.awaited && address;
  return link || kept.copy ? { secret: kept.secret ?? "", copy: kept.copy, link: link || "" } : null;
}

// Gives the labels of the texts that the tab now holds.
export function remember({ session, copy, link, privateLink, unsaved: now }) {
  const before = kept.copy?.texts ?? {};
  const texts = Object.entries(copy?.texts ?? {})
    .map(([label, text]) => [label, text ?? before[label]])
    .filter(([, text]) => text);
  const labels = texts.map(([label]) => label);
  kept = { secret: session, copy: copy && { ...copy, texts: Object.fromEntries(texts) }, link, privateLink };
  unsaved = now;
  // Settings change with every move of α, so they are only written out when the tab is left.
  const version = JSON.stringify([session, labels, now, copy?.forms]);
  if (version !== stored) store();
  stored = version;
  return labels;
}
