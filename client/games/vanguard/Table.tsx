import { type ReactElement, useCallback, useMemo } from 'react';
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Event, View } from '../../../shared/games/vanguard/types';
import { CardTable } from '../../cards/CardTable';
import { useCorrections } from '../../cards/Corrections';
import type { Reading } from '../../cards/Reader';
import { useDraft } from '../../cards/useDraft';
import { waitingFor } from '../../cards/waiting-for';
import type { Shape } from '../../table/cards/layout';
import type { TableProps } from '../game-client';
import { latestChecks } from './checks';
import { correctionForms } from './correction-forms';
import { shownCard } from './faces';
import { layOut } from './layout';
import { promptFor } from './prompt';
import { unfold } from './unfold';

function spotlight(view: View, event: Event | undefined): Reading | null {
  if (event?.kind !== 'ability' && event?.kind !== 'revealed') return null;
  const { face } = shownCard(view, event.card);
  if (event.kind === 'revealed') return face && { face, notes: ['Revealed'] };
  return face && { face, notes: [event.manual ? 'A manual ability: apply it by hand.' : 'Its ability resolves.'] };
}

export function Table(props: TableProps<Vanguard>): ReactElement {
  const { before, shown, playing, pending, log, seat, players, decision } = props;
  const [boost, setBoost] = useDraft(decision?.id, true);
  const corrections = useCorrections(props, (own) => correctionForms(props.view, own));
  const event = playing?.event;
  const midMove = playing !== null || pending.length > 0;
  const view = useMemo(
    () => (midMove ? unfold(before, shown, props.view) : props.view),
    [midMove, before, shown, props.view],
  );
  const layout = useCallback(
    (shape: Shape) =>
      layOut({ view, event, checked: latestChecks(log), seat, names: players.map(({ name }) => name) }, shape),
    [view, event, log, seat, players],
  );
  const prompt =
    decision &&
    promptFor({
      view,
      decision,
      answer: (answer) => void props.answer(answer),
      boost,
      setBoost,
    });
  return (
    <>
      <CardTable
        layout={layout}
        prompt={prompt}
        status={view.result ? 'The fight is over.' : waitingFor(props)}
        spotlight={spotlight(view, event)}
        tools={corrections.button}
      />
      {corrections.dialog}
    </>
  );
}
