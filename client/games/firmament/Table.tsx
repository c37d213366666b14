import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Use } from '../../../shared/games/firmament/plays';
import type { Firmament } from '../../../shared/games/firmament/types';
import { CardTable } from '../../cards/CardTable';
import { useCorrections } from '../../cards/Corrections';
import { useDraft } from '../../cards/useDraft';
import { waitingFor } from '../../cards/waiting-for';
import type { Shape } from '../../table/cards/layout';
import type { TableProps } from '../game-client';
import { correctionForms } from './correction-forms';
import { NO_DRAFT, withDraft } from './draft';
import { shownCard } from './faces';
import { layOut } from './layout';
import { startPaying } from './paying';
import { promptFor } from './prompt';
import { unfold } from './unfold';

export function Table(props: TableProps<Firmament>): ReactElement {
  const { view, before, shown, playing, pending, seat, players, decision, answer } = props;
  const [draft, setDraft] = useDraft(decision?.id, NO_DRAFT);
  const [choosingPayment, setChoosingPayment] = useState(false);
  const corrections = useCorrections(props, (own) => correctionForms(view, own));

  // An Attack card picked in the Main Phase is played as soon as combat reaches its step.
  const intended = useRef<Use | null>(null);
  useEffect(() => {
    const use = intended.current;
    if (use?.kind !== 'play' || decision?.detail.kind !== 'attackCards') return;
    intended.current = null;
    if (choosingPayment) setDraft(startPaying(view, decision.seat, use));
    else void answer(use);
  });

  const event = playing?.event;
  const laid = useMemo(
    () => withDraft(unfold(before, shown, pending, view), draft),
    [before, shown, pending, view, draft],
  );
  const layout = useCallback(
    (shape: Shape) =>
      layOut({ view: laid, event, previewing: !event, seat, names: players.map(({ name }) => name) }, shape),
    [laid, event, seat, players],
  );
  const prompt =
    decision &&
    promptFor({
      view,
      decision,
      draft,
      setDraft,
      choosingPayment,
      setChoosingPayment,
      answer: (chosen) => void answer(chosen),
      attackWith(warriors, card) {
        intended.current = card;
        void answer({ kind: 'attack', warriors }).then((refusal) => {
          if (refusal) intended.current = null;
        });
      },
    });
  const played = event?.kind === 'play' && event.seat !== seat ? shownCard(view, event.card).face : null;
  return (
    <>
      <CardTable
        tools={corrections.button}
        layout={layout}
        prompt={prompt}
        status={waitingFor(props)}
        spotlight={played && { face: played }}
      />
      {corrections.dialog}
    </>
  );
}
