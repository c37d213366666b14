import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { must } from '../../../shared/engine/value';
import { DiceBatch, type ShownDie } from './batch';
import { DIE_KINDS, type DieKind } from './shapes';

interface DiceProps {
  /** Keep the array the same between renders until the dice change. */
  dice: ShownDie[];
  /** Called once the dice lie still, with the face that each really shows, by id. */
  onRest?: ((faces: Record<string, number>) => void) | undefined;
  onPick?: ((id: string) => void) | undefined;
}

/** Any mix of dice, drawn from the clock. Frames are asked for only while one of them moves. */
export function Dice({ dice, onRest, onPick }: DiceProps): ReactElement {
  const invalidate = useThree((three) => three.invalidate);
  const batches = useMemo(() => new Map<DieKind, DiceBatch>(), []);
  const groups = useMemo(
    () =>
      DIE_KINDS.filter((kind) => dice.some((die) => die.kind === kind)).map((kind) => {
        const batch = batches.get(kind) ?? new DiceBatch(kind);
        batches.set(kind, batch);
        return { kind, batch, members: dice.filter((die) => die.kind === kind) };
      }),
    [dice, batches],
  );
  const rested = useRef<ShownDie[]>(null);

  useEffect(() => invalidate(), [groups, invalidate]);
  useEffect(() => () => batches.forEach((batch) => batch.dispose()), [batches]);

  useFrame(() => {
    if (rested.current === dice) return;
    const now = performance.now();
    for (const { batch, members } of groups) batch.place(members, now);
    if (dice.some(({ motion, fadesAt = 0 }) => now < Math.max(motion.endsAt, fadesAt))) return invalidate();
    rested.current = dice;
    const faces = groups.flatMap(({ batch, members }) =>
      members.map(({ id }, index): [string, number] => [id, batch.topFace(index)]),
    );
    onRest?.(Object.fromEntries(faces));
  });

  return (
    <>
      {groups.map(({ kind, batch, members }) => (
        <primitive
          key={kind}
          object={batch.mesh}
          onClick={onPick && (({ instanceId }: { instanceId: number }) => onPick(must(members[instanceId]).id))}
        />
      ))}
    </>
  );
}
