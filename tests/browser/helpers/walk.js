// This runs in the page. A route is a screen, then what was pressed to get further.
(() => {
  const TYPED = "textarea, input:is([type=text], [type=number])";
  // A slider is left out, since it is dragged.
  const CONTROLS = "button, a[href], input:not([type=range]), select, textarea";
  const DEPTHS = { start: 0, play: 1 };

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const screen = () => document.querySelector(".screen");
  const top = () => all("dialog").at(-1) ?? screen();
  // A pairing's controls come and go with its connection, and its codes are good only once.
  const shown = (selector) =>
    all(selector, top()).filter((each) => each.checkVisibility() && !each.closest(".pairing"));
  const nameOf = (each) => each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent;
  const pause = () => new Promise((resolve) => setTimeout(resolve));

  /** Wait until Python has answered, and Back would do what the screen suggests. */
  async function idle() {
    const depth = () => (DEPTHS[screen().dataset.screen] ?? 2) + all("dialog").length;
    const busy = () => "busy" in document.documentElement.dataset || top().matches(":empty");
    do await pause();
    while (busy() || history.state?.depth !== depth());
  }

  async function press(control) {
    control.click();
    await idle();
  }

  async function unfold() {
    for (const fold of shown(".fold[aria-expanded=false]")) fold.click();
    shown(".chip[aria-expanded=false]")[0]?.click();
    await idle();
  }

  const tabs = () => shown(".dock [role=tab]");
  const openers = () => shown("[aria-haspopup=dialog]");
  // Typing renames things and adds others, so an opener is known by its place among its own kind.
  const alike = (kind) => openers().filter((each) => kindOf(each) === kind);
  const close = () => press(top().querySelector(":is(.dialog-head, .builder-head) button"));

  async function reach([name, tab, ...steps]) {
    while (all("dialog").length) await close();
    if (screen().dataset.screen === "start") await press(shown(".listed")[0]);
    const stop = name === "Start" ? "Play" : name;
    await press(all("nav button").find((each) => each.textContent === stop));
    if (name === "Start") await back();
    if (tabs()[tab]) await press(tabs()[tab]);
    await unfold();
    for (const { kind, nth, page } of steps) {
      if (!alike(kind)[nth]) throw new Error(`The way to ${page} is gone`);
      await press(alike(kind)[nth]);
      if (top().dataset.page !== page) throw new Error(`The way to ${page} leads elsewhere`);
      await unfold();
    }
  }

  async function back() {
    await new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      history.back();
    });
    await idle();
  }

  const fields = () => shown(TYPED).filter((field) => !field.readOnly);
  const pageOf = (field) => field.closest("[data-page]").dataset.page;
  const controls = () => [...shown(CONTROLS), ...all(".scrim").slice(-1)];
  const kindOf = (each) =>
    [each.localName, each.type, each.role, each.className, each.parentNode.className].join(" ");

  /** Return every different page that the screens offer, parents first. */
  async function survey() {
    const [found, seen, pressed] = [[], new Set(), new Set()];
    async function look(route) {
      const [name, tab] = route;
      const seat = name === "GM" || name === "Start" ? name : "player";
      const page = top().dataset.page ?? `${name} ${tab}`;
      const looks = `${seat} ${page} ${[...new Set(fields().map(nameOf))]}`;
      const stop = { route, looks, pages: fields().map(pageOf), kinds: controls().map(kindOf) };
      // One that looks like another may still lead somewhere new, as a game of one's own does.
      if (!seen.has(looks)) found.push(stop);
      seen.add(looks);
      for (const [place, label] of openers().map(nameOf).entries()) {
        if (pressed.has(`${seat} ${label}`)) continue;
        pressed.add(`${seat} ${label}`);
        const depth = all("dialog").length;
        const [opener, kind] = [openers()[place], kindOf(openers()[place])];
        const nth = alike(kind).indexOf(opener);
        await press(opener);
        if (all("dialog").length === depth) continue;
        await unfold();
        await look([...route, { kind, nth, page: top().dataset.page }]);
        await close();
      }
    }
    for (const name of [...all("nav button").map((each) => each.textContent), "Start"]) {
      await reach([name, 0]);
      for (let tab = 0; tab === 0 || tab < tabs().length; tab++) {
        if (tab) await reach([name, tab]);
        await look([name, tab]);
      }
    }
    return found;
  }

  const read = () => fields().map((field) => field.value);

  function put(field, words) {
    field.focus();
    field.select();
    document.execCommand("insertText", false, words);
    return words;
  }

  function wordsFor(field) {
    if (field.type === "number") return `${Math.min(field.max, Math.max(field.min, 3))}`;
    // A dock's tabs share this one, each under its own name.
    return field.closest(".standing") ? "My deed" : `My ${nameOf(field)}`;
  }

  /** Type in every field, and say whether that hid the way to another page, as a search does. */
  async function type() {
    const [ways, typed] = [openers().length, []];
    for (const field of fields()) {
      typed.push(put(field, wordsFor(field)));
      await null; // The field is drawn again before the next is touched.
    }
    await idle();
    return { typed, hides: openers().length < ways };
  }

  /** Empty what decides where the page's buttons lead: its search, or the dice in its tray. */
  async function erase(hides) {
    const leads = (field) => field.closest(hides ? ".text" : ".dock-fields .text");
    for (const field of fields().filter(leads)) put(field, "");
    await idle();
  }

  window.walk = { survey, reach, back, type, erase, read, controls, kindOf };
})();
