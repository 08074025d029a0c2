// All that the scripts know of Streamlit's markup and storage. See private.py.
export const SELECTORS = {
  app: '[data-testid="stApp"]',
  idle: '[data-test-script-state="notRunning"]',
  button: '[data-testid="stButton"] button',
  download: '[data-testid="stDownloadButton"] button',
  element: ".stElementContainer",
  page: '[data-testid="stMainBlockContainer"]',
  heading: '[data-testid="stMain"] h1',
  menuLink: '[data-testid="stSidebarNavLink"]',
  closeSidebar: '[data-testid="stSidebarCollapseButton"] button',
  theme: '[role="menuitemradio"]',
};
const THEME = /^stActiveTheme-(.*)(-v\d+)$/;
const firstPath = new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href).pathname;

export const isRunning = () => !document.querySelector(SELECTORS.idle);

export function onReconnection(then) {
  const app = document.querySelector(SELECTORS.app);
  const changed = () => app.dataset.testConnectionState === "CONNECTED" && then();
  new MutationObserver(changed).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

// Streamlit remembers the theme only for the address that the tab was opened at.
export function shareTheme(pages) {
  const share = () => {
    const key = Object.keys(localStorage).find((name) => name.match(THEME)?.[1] === firstPath);
    if (!key) return;
    for (const page of ["./", ...pages]) {
      const path = new URL(page, location.href).pathname;
      localStorage.setItem(`stActiveTheme-${path}${key.match(THEME)[2]}`, localStorage.getItem(key));
    }
  };
  // Only after a click, or a tab that was left open would undo a choice made in another.
  document.onclick = (event) => event.target.closest?.(SELECTORS.theme) && setTimeout(share, 100);
}
