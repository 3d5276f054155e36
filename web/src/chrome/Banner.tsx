// This component draws one banner at the top of the screen.

import type { ComponentChildren } from "preact";
import { BaseButton } from "../widgets/basics/Buttons";

interface Props {
  text: string;
  urgent?: boolean;
  dismiss?(): void;
  children?: ComponentChildren;
}

export function Banner({ text, urgent, dismiss, children }: Props) {
  return (
    <div class={urgent ? "banner is-urgent" : "banner"}>
      <p role={urgent ? "alert" : undefined} dir="auto">
        {text}
      </p>
      {children}
      {dismiss && <BaseButton look="icon" icon="close" label="Dismiss" press={dismiss} />}
    </div>
  );
}
