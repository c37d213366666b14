import { type ReactElement, useCallback, useMemo, useState } from 'react';
import type { Defence, Event, Hero, View } from '../../../shared/games/hero/types';
import { CardTable } from '../../cards/CardTable';
import { useCorrections } from '../../cards/Corrections';
import type { Reading } from '../../cards/Reader';
import { useDraft } from '../../cards/useDraft';
import { waitingFor } from '../../cards/waiting-for';
import type { Shape } from '../../table/cards/layout';
import type { TableProps } from '../game-client';
import { correctionForms } from './correction-forms';
import { shownCard, waitingFace } from './faces';
import { layOut } from './layout';
import { promptFor, withDefence } from './prompt';
import { StopsButton, StopsDialog } from './Stops';
import { unfold } from './unfold';

/** Quests, and what the others play, are held up to be read. */
function spotlight(view: View, event: Event | undefined, seat: number | null): Reading | null {
  if (event?.kind === 'waiting' && event.seat !== seat && event.action.kind !== 'attack') {
    const { kind, name } = event.action;
    const def = kind === 'arrival' ? Object.values(view.cards).findIndex((card) => card.name === name) : -1;
    return { face: shownCard(view, { handle: 0, def }).face ?? waitingFace(view, event.action) };
  }
  const face = event?.kind === 'quest' && shownCard(view, event.card).face;
  return face ? { face } : null;
}

export function Table(props: TableProps<Hero>): ReactElement {
  const { view, before, shown, playing, pending, seat, decision, answer, command } = props;
  const [defence, setDefence] = useDraft<Defence | null>(decision?.id, null);
  const [settingStops, setSettingStops] = useState(false);
  const corrections = useCorrections(props, (own) => correctionForms(view, own));
  const event = playing?.event;
  const laid = useMemo(
    () => withDefence(unfold(before, shown, pending, view), defence),
    [before, shown, pending, view, defence],
  );
  const out = seat !== null && view.players[seat]?.out;
  const stops = out ? null : view.stops;
  const layout = useCallback(
    (shape: Shape) => {
      const button = stops && <StopsButton round={laid.round} stops={stops} onPress={() => setSettingStops(true)} />;
      return layOut({ view: laid, event, seat, stops: button }, shape);
    },
    [laid, event, seat, stops],
  );
  return (
    <>
      <CardTable
        layout={layout}
        prompt={decision && promptFor({ view, decision, defence, setDefence, answer: (chosen) => void answer(chosen) })}
        status={`${out ? 'Your hero has fallen, and you are watching. ' : ''}${waitingFor(props)}`}
        spotlight={spotlight(view, event, seat)}
        tools={corrections.button}
      />
      {corrections.dialog}
      {stops && settingStops && (
        <StopsDialog
          stops={stops}
          onChange={(chosen) => void command({ kind: 'stops', stops: chosen })}
          onClose={() => setSettingStops(false)}
        />
      )}
    </>
  );
}
