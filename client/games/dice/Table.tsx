import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { BadNotation, type Formula, parseNotation } from '../../../shared/games/dice/notation';
import { USUAL_ROLL } from '../../../shared/games/dice/rules';
import type { DiceTable, Fling, Throw } from '../../../shared/games/dice/types';
import { paced } from '../../table/settings';
import { playSound } from '../../table/sound';
import { Stage } from '../../table/stage';
import { seatColour } from '../../ui/seat-colours';
import { useShortcut } from '../../ui/shortcuts';
import type { TableProps } from '../game-client';
import { Controls } from './Controls';
import { Histogram } from './Histogram';
import { Result } from './Result';
import styles from './Table.module.css';
import { EMPTY, follow, type Lying, solidsOf } from './tray';
import { TrayScene } from './TrayScene';

const TABLE = { width: 36, depth: 36 };

function parse(notation: string): Formula | BadNotation {
  try {
    return parseNotation(notation);
  } catch (error) {
    if (error instanceof BadNotation) return error;
    throw error;
  }
}

/** Dice tumble when they arrive with a throw. After a reload or a skip they are simply there. */
function useTray(throws: Throw[], tumbling: boolean): Lying {
  const [held, hold] = useState<{ throws: Throw[] | null; lying: Lying }>({ throws: null, lying: EMPTY });
  if (held.throws !== throws)
    hold({ throws, lying: follow(held.lying, throws, performance.now(), tumbling ? paced(1000) / 1000 : 0) });
  return held.lying;
}

export function Table({ view, before, playing, seat, players, answer }: TableProps<DiceTable>): ReactElement {
  const [notation, setNotation] = useState(USUAL_ROLL);
  const [picked, setPicked] = useState<number[]>([]);
  const [faces, setFaces] = useState<Record<string, number>>({});
  const lying = useTray(view.throws, playing !== null);
  const parsed = useMemo(() => parse(notation), [notation]);
  const own = view.throws.find((thrown) => thrown.seat === seat)?.dice;
  const selected = useMemo(() => picked.filter((die) => own?.some(({ id }) => id === die)), [picked, own]);

  const latest = view.throws.at(-1)?.dice;
  useEffect(() => {
    if (latest) playSound('dice');
  }, [latest]);

  const handful = useMemo(() => {
    const typed =
      parsed instanceof BadNotation
        ? []
        : parsed.terms.flatMap(({ count, sides }) => Array<{ sides: number }>(count).fill({ sides }));
    const dice = selected.length > 0 ? (own ?? []).filter(({ id }) => selected.includes(id)) : typed;
    if (seat === null || dice.length === 0) return null;
    const kinds = dice.flatMap(({ sides }) => solidsOf({ sides, face: 1 }).map(({ kind }) => kind));
    return {
      kinds,
      colour: seatColour(seat).fill,
      replacing: selected.length > 0 ? selected : (own ?? []).map(({ id }) => id),
    };
  }, [parsed, selected, own, seat]);

  const select = (die: number): void =>
    setPicked(selected.includes(die) ? selected.filter((other) => other !== die) : [...selected, die]);
  const roll = (chosen: string, fling?: Fling): void => void answer({ kind: 'roll', notation: chosen, fling });
  const throwHandful = (fling?: Fling): void =>
    selected.length > 0 ? void answer({ kind: 'reroll', dice: selected, fling }) : roll(notation, fling);
  useShortcut(
    { keys: 'Space', label: 'Roll, or re-roll the selected dice', group: 'Dice', enabled: handful !== null },
    () => throwHandful(),
  );

  // The numbers wait until the dice have landed.
  const told = playing ? before : view;
  return (
    <div className={styles.table} data-top-faces={JSON.stringify(faces)}>
      <div className={styles.tray}>
        <Stage table={TABLE} label="The dice tray" sharp>
          <TrayScene {...lying} {...{ selected, handful }} onSelect={select} onFling={throwHandful} onRest={setFaces} />
        </Stage>
      </div>
      <div className={styles.panel}>
        {seat !== null && (
          <Controls
            {...{ notation, parsed }}
            selected={selected.length}
            onType={setNotation}
            onRoll={roll}
            onReroll={() => throwHandful()}
          />
        )}
        {told.throws.toReversed().map((thrown) => (
          <Result
            key={thrown.seat}
            thrown={thrown}
            name={players[thrown.seat]?.name ?? ''}
            selected={selected}
            onSelect={thrown.seat === seat ? select : undefined}
          />
        ))}
        <Histogram {...told} />
      </div>
    </div>
  );
}
