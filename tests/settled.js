// Runs before a page's own scripts, and follows what it still has to do, so that no test sleeps. See browsing.py.
(() => {
  const SOON = 300; // controls hold an input back for less than this
  const CALM = 50; // from a message to its effect on the page
  const pending = new Set();
  let stirred = 0;
  let confirmed;

  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (then, delay = 0, ...given) => {
    const timer = set(then, delay, ...given);
    if (delay < SOON) {
      pending.add(timer);
      set(() => pending.delete(timer), delay);
    }
    return timer;
  };
  window.clearTimeout = (timer) => {
    pending.delete(timer);
    clear(timer);
  };

  // An input or a message may lead to a run, or to none. It is given a while, unless the next step is seen sooner.
  let due;
  function expectMore() {
    clearTimeout(due);
    due = setTimeout(() => {}, SOON - 1);
  }
  for (const event of ["click", "keydown", "change", "popstate"]) addEventListener(event, expectMore, true);

  const ask = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    const asked = {};
    pending.add(asked);
    const answered = () => pending.delete(asked) && expectMore();
    for (const event of ["message", "close"]) this.addEventListener(event, answered, { once: true });
    ask.call(this, message);
  };

  const upload = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (body) {
    pending.add(this);
    this.addEventListener("loadend", () => pending.delete(this) && expectMore());
    upload.call(this, body);
  };

  document.addEventListener("roughviz-confirmed", ({ detail }) => {
    confirmed = detail;
    clearTimeout(due);
  });

  const all = (selector) => [...document.querySelectorAll(selector)];
  const isDrawn = () =>
    document.querySelector(".st-key-python")?.checkVisibility() &&
    document.querySelector('[data-test-script-state="notRunning"]') &&
    !document.querySelector('[data-testid="stSkeleton"], [data-stale="true"]') &&
    !document.body.classList.contains("alpha-is-held") &&
    all('[class*="st-key-scene-"]').every((place) => place.querySelector(".scene")) &&
    all(".picture").every((picture) => picture.querySelector(".main-svg")) &&
    all(".figure [role=img]").every((plot) => plot.querySelector(".main-svg").clientHeight === plot.clientHeight) &&
    all(".figure").every((figure) => !figure.due);
  const isLinked = () => confirmed?.path === location.pathname && location.search === `?${confirmed.link}`;

  window.hasSettled = (began) => {
    if (pending.size || !isDrawn() || !isLinked()) stirred = performance.now();
    return performance.now() - Math.max(began, stirred) > CALM;
  };
})();
