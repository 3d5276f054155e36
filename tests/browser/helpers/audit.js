// This runs in the page, after axe-core. Each check lists what is wrong with the screen.
(() => {
  const TAP_PX = 44;
  const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const CONTROLS = "button, a[href], input, select, textarea";

  const shown = (selector) =>
    [...document.body.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest("[inert]"),
    );
  const name = (element) => {
    const words = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
    return `${element.localName}.${[...element.classList].join(".")} “${words.slice(0, 30)}”`;
  };

  /** Say whether a finger that is off the middle by up to half its width still lands on it. */
  function takesAFinger(control, block) {
    control.scrollIntoView({ block, inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const reach = TAP_PX / 2 - 1;
    const lands = (dx, dy) =>
      control.contains(
        document
          .elementsFromPoint(x + width / 2 + dx, y + height / 2 + dy)
          .find((hit) => !hit.closest(".messages") || control.closest(".messages")),
      );
    return (
      Math.min(width, height) > TAP_PX - 0.5 &&
      [-reach, reach].every((by) => lands(by, 0) && lands(0, by))
    );
  }

  function targets() {
    const places = shown("*").map((element) => [element, element.scrollLeft, element.scrollTop]);
    const faults = shown(CONTROLS)
      .filter((control) => !["center", "start"].some((block) => takesAFinger(control, block)))
      .map((control) => `small or covered: ${name(control)}`);
    for (const [element, left, top] of places) element.scrollTo(left, top);
    return faults;
  }

  function isClipped(element) {
    const { overflowX, overflowY, textOverflow, clipPath } = getComputedStyle(element);
    // Such an element is for screen readers only, or is shortened on purpose.
    if (clipPath !== "none" || textOverflow === "ellipsis") return false;
    const wide = element.scrollWidth > element.clientWidth + 1;
    const tall = element.scrollHeight > element.clientHeight + 1;
    return (wide && overflowX === "hidden") || (tall && overflowY === "hidden");
  }

  const clipped = () =>
    shown(":not(svg, svg *, :placeholder-shown)")
      .filter(isClipped)
      .map((element) => `clipped: ${name(element)}`);

  async function violations(runOnly) {
    const options = { runOnly, preload: false, resultTypes: ["violations"] };
    const found = await axe.run(document, options);
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`),
    );
  }

  /** Themes and covers change nothing but colours, so they need only the rules about colour. */
  async function colours(looks) {
    const { dataset } = document.documentElement;
    const { theme, cover } = dataset;
    const faults = [];
    for (const look of looks) {
      Object.assign(dataset, look);
      faults.push(...(await violations(["color-contrast", "link-in-text-block"])));
    }
    Object.assign(dataset, { theme, cover });
    return faults;
  }

  async function wcag() {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    return [...(await violations(WCAG)), ...(await colours([{ theme }]))];
  }

  window.audit = { wcag, colours, layout: () => [...targets(), ...clipped()] };
})();
