import type { ComponentChildren, Ref } from "preact";

interface Props {
  label: string;
  class: string;
  area?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** An area that may hold nothing to focus, and must still scroll by keyboard. */
export function Scroller({ label, area, children, ...rest }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: see above
    <div ref={area} class={rest.class} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
