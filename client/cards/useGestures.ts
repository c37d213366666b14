/** Holds the selection, and answers the open decision as the player presses and drags. */
import { useState } from 'react';
import type { TableLayout } from '../table/cards/layout';
import { drop, type Glow, glows, NOTHING, type Outcome, press, type Prompt, type Selection } from './prompt';
import { type Pointer, usePointer } from './usePointer';

interface Gestures extends Pointer {
  selection: Selection;
  glows: ReadonlyMap<string, Glow>;
  cancel: () => void;
}

export function useGestures(prompt: Prompt | null, layout: TableLayout, browse: (pile: string) => void): Gestures {
  const [held, hold] = useState<{ id: Prompt['id'] | undefined; selection: Selection }>();
  const selection = prompt && held?.id === prompt.id ? held.selection : NOTHING;
  const lit = prompt ? glows(prompt, selection) : new Map<string, Glow>();
  const inHand = (key: string): boolean => layout.hand?.some((card) => card.key === key) ?? false;

  function follow(outcome: Outcome): void {
    hold({ id: prompt?.id, selection: outcome.selection });
    outcome.run?.();
  }
  function cancel(): void {
    if (selection.source !== undefined) follow({ selection: NOTHING });
  }

  const pointer = usePointer({
    press(key) {
      if (key === undefined) {
        cancel();
        return true;
      }
      if (!lit.has(key) && layout.piles?.some((pile) => pile.key === key && typeof pile.cards !== 'number')) {
        browse(key);
        return true;
      }
      // A card in the hand is never a wrong target, so pressing one starts afresh.
      const afresh = inHand(key) && !lit.has(key);
      const outcome = prompt && press(prompt, afresh ? { picked: selection.picked } : selection, key);
      if (outcome) follow(outcome);
      else prompt?.attempt?.(key, undefined);
      return outcome !== null;
    },
    lift(key) {
      if (!prompt || prompt.picking) return false;
      if (!inHand(key) && !prompt.moves.some((move) => move.source === key)) return false;
      follow({ selection: { ...NOTHING, source: key } });
      return true;
    },
    drop(key, under) {
      const played = prompt && under && selection.source === key;
      follow(played ? drop(prompt, key, under, inHand(key)) : { selection: NOTHING });
    },
  });
  return { ...pointer, selection, glows: lit, cancel };
}
