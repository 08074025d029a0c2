// The tab's side of keeper.py. Session storage belongs to this tab alone, and outlasts a reload.
const KEY = "roughviz";
const LONGEST_ABSENCE = 120_000;
let kept = { copy: null };
let unsaved = false;

try {
  kept = JSON.parse(sessionStorage.getItem(KEY)) ?? kept;
  // A browser can reopen a closed tab with its storage, perhaps for the next person.
  const reopened = performance.getEntriesByType("navigation")[0]?.type === "back_forward" && !document.wasDiscarded;
  if (reopened && Date.now() - kept.leftAt > LONGEST_ABSENCE) kept = { copy: null };
  delete kept.leftAt;
} catch {
  // Storage can be switched off. The work then lasts as long as the page.
}

function store() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // As above.
  }
}

store();
addEventListener("pagehide", () => ((kept.leftAt = Date.now()), store()));
addEventListener("visibilitychange", () => document.hidden && store());
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// What a new session must be told, if anything.
export function hello(next, earlier) {
  const address = location.search.slice(1);
  const link = earlier || (next.awaited && address === kept.link) ? kept.privateLink : next.awaited && address;
  return link || kept.copy ? { secret: kept.secret ?? "", copy: kept.copy, link: link || "" } : null;
}

// Gives the version of the copy that the tab now holds.
export function remember({ session, copy, link, privateLink, unsaved: now }) {
  const isNew = session !== kept.secret || copy.version !== kept.copy?.version;
  const changed = isNew || now !== unsaved;
  const texts = copy.texts ?? kept.copy?.texts ?? {};
  kept = { secret: session, copy: copy.version || now ? { ...copy, texts } : null, link, privateLink };
  unsaved = now;
  if (changed) store();
  return copy.version;
}
