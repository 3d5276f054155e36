// These functions choose who acts and who is the target, from a tap on a card.

import type { Card } from "../../protocol";
import { perform } from "../../state/actions";
import { choose, isFoeActing, NOBODY } from "../../state/navigation/location";

export const makeActor = (card: Card) => card.act && perform(card.act);

export const toggleTarget = (card: Card) =>
  choose({ target: card.role === "Target" ? NOBODY : card.id });

/** Make the character the actor if their side is acting, and otherwise the target. */
export const selectCharacter = (card: Card) =>
  card.foe === isFoeActing() ? makeActor(card) : toggleTarget(card);
