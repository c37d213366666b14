import handIcon from '@iconify-icons/lucide/hand';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import { listed } from '../../../shared/engine/words';
import type { Vanguard } from '../../../shared/games/vanguard/state';
import type { Event, View } from '../../../shared/games/vanguard/types';
import { CardTable } from '../../cards/CardTable';
import type { Reading } from '../../cards/Reader';
import type { Shape } from '../../table/cards/layout';
import { IconButton } from '../../ui/Button';
import type { TableProps } from '../game-client';
import { latestChecks } from './checks';
import { Corrections } from './Corrections';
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

function status({ view, deciding, players, seat }: TableProps<Vanguard>): string {
  if (view.result) return 'The fight is over.';
  const others = deciding.filter((other) => other !== seat).map((other) => players[other]?.name ?? '');
  return others.length > 0 ? `Waiting for ${listed(others)}…` : '';
}

export function Table(props: TableProps<Vanguard>): ReactElement {
  const { before, shown, playing, pending, log, seat, players, decision } = props;
  const [unboosted, setUnboosted] = useState<number | null>(null);
  const [correcting, setCorrecting] = useState(false);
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
      boost: unboosted !== decision.id,
      setBoost: (boost) => setUnboosted(boost ? null : decision.id),
    });
  const correctable = seat !== null && view.phase !== 'setup' && !view.result;
  return (
    <>
      <CardTable
        layout={layout}
        prompt={prompt}
        status={status(props)}
        spotlight={spotlight(view, event)}
        tools={
          correctable && (
            <IconButton
              icon={handIcon}
              label="Change the game by hand"
              variant="secondary"
              size="small"
              onClick={() => setCorrecting(true)}
            />
          )
        }
      />
      {correctable && correcting && (
        <Corrections view={props.view} seat={seat} propose={props.command} onClose={() => setCorrecting(false)} />
      )}
    </>
  );
}
