// This field adds, replaces or removes a picture.

import { useState } from "preact/hooks";
import type { PicturePick } from "../protocol";
import { currentValue, enterValue } from "../state/field-input";
import { announce, refusal } from "../state/messages";
import { BaseButton } from "../widgets/basics/Buttons";
import { Icon } from "../widgets/basics/Icon";
import type { WidgetProps } from "../widgets/props";
import { StoredPicture } from "./Picture";
import { scaleToJpeg } from "./scaling";
import { storePicture } from "./store";

const LONGEST_SIDE = { portrait: 640, plain: 2560, map: 2560 };

export function PictureField({ widget, slot }: WidgetProps<PicturePick>) {
  const { key, label, look } = widget;
  const picture = currentValue(slot, widget);
  const [busy, setBusy] = useState(false);
  const noun = label.toLowerCase();

  const onChosen = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    const draft = slot.draft.peek();
    input.value = "";
    if (!file) return;
    refusal.value = "";
    setBusy(true);
    try {
      const hash = await storePicture(await scaleToJpeg(file, LONGEST_SIDE[look]));
      // Scaling takes a moment, and the page may have turned to another hero or campaign.
      if (slot.draft.peek() !== draft) return;
      enterValue(slot, key, hash);
      announce(`${label} added.`);
    } catch (error) {
      refusal.value = (error as Error).message;
    } finally {
      setBusy(false);
    }
  };

  return (
    <div class="picture-field" aria-busy={busy}>
      {picture && <StoredPicture widget={{ picture, label, look }} />}
      <div class="buttons">
        <label class="button is-plain file">
          <input type="file" accept="image/*" onChange={onChosen} />
          {busy ? <span class="spinner" /> : <Icon name="upload" />}
          <span class="words">{picture ? `Replace the ${noun}` : `Add a ${noun}`}</span>
        </label>
        {/* A computer ignores `capture`, and would only offer its files again. */}
        {matchMedia("(pointer: coarse)").matches && (
          <label class="button is-plain file">
            <input type="file" accept="image/*" capture="environment" onChange={onChosen} />
            <span class="words">Take a photo</span>
          </label>
        )}
        {picture && (
          <BaseButton
            look="icon"
            icon="remove"
            label={`Remove the ${noun}`}
            press={() => enterValue(slot, key, "")}
          />
        )}
      </div>
    </div>
  );
}
