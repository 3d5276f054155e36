// These components draw a game as a button with its cover.

import type { ButtonHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import type { Cover, Tile } from "../../protocol";
import { perform } from "../../state/actions";
import { dialogHint } from "../basics/Buttons";
import { CoverArt } from "../basics/CoverArt";
import type { WidgetProps } from "../props";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "title"> {
  title: string;
  line: string;
  cover: Cover;
}

export function CoverButton({ title, line, cover, ...rest }: Props) {
  const id = useId();
  return (
    <div class="game cover" data-cover={cover}>
      <CoverArt cover={cover} />
      <button type="button" dir="auto" aria-describedby={id} {...rest}>
        {title}
      </button>
      <small id={id} dir="auto">
        {line}
      </small>
    </div>
  );
}

export function GameTile({
  widget: { title, line, cover, action, chosen },
  slot,
}: WidgetProps<Tile>) {
  return (
    <CoverButton
      {...{ title, line, cover }}
      {...dialogHint(action)}
      aria-pressed={chosen ?? undefined}
      onClick={() => perform(action, slot)}
    />
  );
}
