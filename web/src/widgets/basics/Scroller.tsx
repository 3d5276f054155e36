// This component is an area that scrolls by keyboard, even if it holds nothing to focus.

import type { ComponentChildren, Ref } from "preact";

interface Props {
  label: string;
  class: string;
  area?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

export function Scroller({ label, area, children, ...rest }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it must take the focus
    <div ref={area} class={rest.class} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
