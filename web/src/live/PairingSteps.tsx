// The host's and the player's pairing forms are made of these components.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { copyToClipboard } from "../device/sharing";
import { showToast } from "../state/messages";
import { openDialog } from "../state/navigation/location";
import { pageNamed } from "../state/page-slot";
import { BaseButton, OPENS_DIALOG } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { QrCode } from "../widgets/content/QrCode";
import { onEnter } from "../widgets/fields/enter-key";

interface WithChildren {
  children?: ComponentChildren;
}

export function PairingStep({
  number,
  title,
  children,
}: WithChildren & { number?: number; title: string }) {
  return (
    <section class="pairing-step" aria-label={title}>
      <h3>
        {number && <span class="pairing-number">{number}</span>}
        {title}
      </h3>
      {children}
    </section>
  );
}

/** Show how the pairing is going, and scroll to that if it has gone wrong. */
export function PairingStatus({
  text,
  bad,
  staysPut,
  children,
}: WithChildren & { text: string; bad: boolean; staysPut?: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (text && bad && !staysPut) box.current?.scrollIntoView({ block: "nearest" });
  }, [text, bad]);
  return (
    <div class={bad ? "pairing-words is-bad" : "pairing-words"} aria-live="polite" ref={box}>
      {text && (
        <p>
          <Icon name={bad ? "warning" : "phone"} />
          {text}
        </p>
      )}
      {children}
    </div>
  );
}

/** Open the check over the pairing, which goes on under it. */
export function CheckButton({ look }: { look: "plain" | "quiet" }) {
  const press = () => openDialog(pageNamed("table-check"));
  return (
    <BaseButton
      look={look}
      icon="search"
      label="Check this table"
      {...OPENS_DIALOG}
      press={press}
    />
  );
}

/** Show a code as a QR code, with a button that copies it. An empty one is still being made. */
export function CodeDisplay({ code }: { code: string }) {
  const [byHand, setByHand] = useState(false);
  const press = async () => {
    if (await copyToClipboard(code)) showToast("Copied.");
    else setByHand(true);
  };
  return (
    <>
      <div class="pairing-code" data-code={code || undefined}>
        {code && <QrCode key={code} text={code} />}
      </div>
      <BaseButton icon="copy" label="Copy code" off={!code} press={press} />
      {byHand && (
        <label class="field">
          <span class="label">This browser would not copy it. Copy it from here.</span>
          <input type="text" readOnly value={code} onFocus={(e) => e.currentTarget.select()} />
        </label>
      )}
    </>
  );
}

export function CodePasteField({ read }: { read(text: string): void }) {
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const submit = () => {
    const pasted = field.current?.value.trim();
    if (pasted) read(pasted);
    if (field.current) field.current.value = "";
    setText("");
  };
  return (
    <div class="pairing-paste">
      <input
        ref={field}
        type="text"
        aria-label="Paste a code"
        placeholder="Paste a code"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="go"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={onEnter(submit)}
      />
      <BaseButton
        look="icon"
        icon="chevron"
        label="Use the code"
        off={!text.trim()}
        press={submit}
      />
    </div>
  );
}
