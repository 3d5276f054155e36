// What the two sides of pairing are made of.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Facing, scan } from "../device/camera";
import { copy } from "../device/sharing";
import { showToast } from "../state/messages";
import { Tap } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import { QrCode } from "../widgets/content/Handout";
import { Paragraph } from "../widgets/content/Table";
import { onEnter } from "../widgets/fields/values";

/** A browser gives its real addresses only with the camera open, so a code waits this long for it. */
const CAMERA_MS = 4000;

interface Within {
  children?: ComponentChildren;
}

export function Step({ number, title, children }: Within & { number?: number; title: string }) {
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

export function Words({ text, bad, children }: Within & { text: string; bad: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (text && bad) box.current?.scrollIntoView({ block: "nearest" });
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

/** An empty code is one that is still being made. */
export function Shown({ code }: { code: string }) {
  const [byHand, setByHand] = useState(false);
  const press = async () => ((await copy(code)) ? showToast("Copied.") : setByHand(true));
  return (
    <>
      <div class="pairing-code" data-code={code || undefined}>
        {code && <QrCode key={code} text={code} />}
      </div>
      <Tap icon="copy" label="Copy code" off={!code} press={press} />
      {byHand && (
        <label class="field">
          <span class="label">This browser would not copy it. Copy it from here.</span>
          <input type="text" readOnly value={code} onFocus={(e) => e.currentTarget.select()} />
        </label>
      )}
    </>
  );
}

export function Paste({ read }: { read(text: string): void }) {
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
      <Tap look="icon" icon="onward" label="Use the code" off={!text.trim()} press={submit} />
    </div>
  );
}

/** Keeps the camera open, and reads each code that comes before it once. */
export function useViewfinder(first: Facing, read: (text: string) => void, instead: string) {
  const [facing, setFacing] = useState(first);
  const [camera, setCamera] = useState<"opening" | "open" | "closed">("opening");
  const [problem, setProblem] = useState("");
  const video = useRef<HTMLVideoElement>(null);

  useEffect(() => {
    if (!video.current) return;
    let last = "";
    const timer = setTimeout(() => setCamera("closed"), CAMERA_MS);
    const scanning = scan(video.current, facing, (text) => {
      if (text !== last) read(text);
      last = text;
    });
    scanning
      .then(
        () => setCamera("open"),
        (error) => {
          setProblem(error.message);
          setCamera("closed");
        },
      )
      .finally(() => clearTimeout(timer));
    return () => void scanning.then((stop) => stop()).catch(() => {});
  }, [facing]);

  const turn = () => setFacing(facing === "user" ? "environment" : "user");
  const picture = (
    <div class="pairing-camera" data-facing={facing} aria-live="polite">
      {problem ? (
        <Paragraph widget={{ text: `${problem} ${instead}`, look: "hint" }} />
      ) : (
        <>
          <video ref={video} muted playsInline aria-label="What the camera sees" />
          <Tap look="icon" icon="reroll" label="Switch camera" press={turn} />
        </>
      )}
    </div>
  );
  return { picture, camera };
}
