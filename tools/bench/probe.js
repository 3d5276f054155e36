// This runs ahead of each measured page. Times are milliseconds since the navigation began.
(() => {
  const PATIENCE_MS = 120_000;
  const shownAt = new Map();
  let marks = 0;

  // Element Timing reports when the frame that first held an element's text was presented.
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shownAt.get(entry.identifier)?.(entry);
  }).observe({ type: "element" });

  function inTime(what, start) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Gave up on ${what}`)), PATIENCE_MS);
      start((value) => {
        clearTimeout(timer);
        resolve(value);
      });
    });
  }

  /** Resolves in the microtask after the change, which is before the browser can paint it. */
  function until(find) {
    return inTime(find, (resolve) => {
      const look = () => {
        const found = find();
        if (!found) return;
        observer.disconnect();
        resolve(found);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { childList: true, subtree: true });
      if (document.documentElement)
        observer.observe(document.documentElement, { attributes: true });
      look();
    });
  }

  async function painted(find) {
    const element = await until(find);
    const mark = `${++marks}`;
    const built = performance.now();
    for (const each of [element, ...element.querySelectorAll("*")]) {
      each.setAttribute("elementtiming", mark);
    }
    const entry = await inTime(`the paint of ${find}`, (resolve) => shownAt.set(mark, resolve));
    shownAt.delete(mark);
    return { element, built, drawn: entry.paintTime, shown: entry.renderTime };
  }

  const all = (selector) => [...document.querySelectorAll(selector)];
  const button = (name) => all("button").find((each) => each.textContent.trim() === name);
  const mainButton = () => document.querySelector(".dock:not(.question) .standing .is-main");
  const idle = () => until(() => !("busy" in document.documentElement.dataset));

  /** Resolves when the next entry with dice in it is painted. */
  function nextResult() {
    const newest = () => all(".story .entry").at(-1);
    const before = newest();
    return painted(() => newest() !== before && newest()?.querySelector(".dice") && newest());
  }

  /** Presses the named buttons and then Roll, each as soon as it is on the screen. */
  async function firstRoll(names) {
    for (const name of names) (await painted(() => button(name))).element.click();
    const screen = await painted(mainButton);
    const early = !("live" in document.documentElement.dataset);
    const result = nextResult();
    screen.element.click();
    return { screen: screen.shown, early, roll: (await result).shown };
  }

  /** Resolves to the time at which one of these texts is first on the screen. */
  async function readable(texts) {
    const find = () => all("p").find((each) => texts.includes(each.textContent));
    return (await painted(find)).shown;
  }

  /** Times the next tap on the main button. Call it before the tap. */
  async function nextTap() {
    const lifted = new Promise((resolve) =>
      addEventListener("pointerup", resolve, { once: true, capture: true }),
    );
    const [{ timeStamp }, { built, drawn, shown }] = await Promise.all([lifted, nextResult()]);
    const at = performance.timeOrigin + timeStamp;
    return { built: built - timeStamp, drawn: drawn - timeStamp, shown: shown - timeStamp, at };
  }

  /** Waits until another tap on the same spot would no longer make a double tap. */
  const rested = () => until(() => !("tapped" in document.documentElement.dataset));

  async function press(element) {
    element.click();
    await new Promise((resolve) => queueMicrotask(resolve));
    await idle();
  }

  /** Answers any question with its first button. Resolves to the number of answers. */
  async function answer() {
    await idle();
    let answers = 0;
    for (; document.querySelector(".question"); answers++) {
      if (answers > 20) throw new Error("A question will not go away");
      await press(document.querySelector(".question button"));
    }
    return answers;
  }

  /** Turns to the dock's next move, round and round. The last tab is a list, not a move. */
  async function turnTo(turn) {
    const tabs = all(".dock [role=tab]").slice(0, -1);
    await press(tabs[turn % tabs.length]);
  }

  /** Counts the bytes of the saves that go to either store. */
  function countWrites() {
    const count = (key, value) => {
      if (`${key}`.startsWith("sixfold:save:")) probe.written += new Blob([key, value]).size;
    };
    const { setItem } = Storage.prototype;
    const { put } = IDBObjectStore.prototype;
    Storage.prototype.setItem = function (key, value) {
      count(key, value);
      return setItem.call(this, key, value);
    };
    IDBObjectStore.prototype.put = function (value, key) {
      count(key, value);
      return put.call(this, value, key);
    };
  }

  const probe = { written: 0, painted, firstRoll, nextTap, mainButton, press, answer, turnTo };
  window.probe = Object.assign(probe, { countWrites, readable, rested, nextResult, idle });
})();
