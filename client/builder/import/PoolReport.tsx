import { useMemo, type ReactElement } from 'react';
import type { Source } from '../../../shared/engine/list-rules';
import { counted } from '../../../shared/engine/words';
import { useLibrary } from '../../library/library';
import type { Builder } from '../builder';
import styles from './import.module.css';
import { Problems, Questions } from './report';
import { inquire } from './sources';

/** What came of a pool that has just been loaded. It opens by itself if anything needs the player. */
export function PoolReport({ builder: { game, words }, pool }: { builder: Builder; pool: Source }): ReactElement {
  const { replies } = useLibrary(game.id);
  const { reading, questions } = useMemo(() => inquire(game, pool, [], replies), [game, pool, replies]);
  const { kind, entries, notes } = reading;
  // A list that serves as a pool is not held to the list rules.
  const problems = reading.problems.filter(({ line }) => kind === 'pool' || line !== null);
  const manual = entries.filter((entry) => entry.manual.length > 0).map(({ name }) => name);
  const manualNote =
    manual.length > 0 ? [{ line: null, message: `With text that is not automated: ${manual.join('; ')}.` }] : [];
  const faults = problems.length > 0 ? `, ${counted(problems.length, 'problem')}` : '';
  return (
    <details className={styles.pool} open={problems.length + questions.length > 0}>
      <summary>
        Kept {pool.name}: {counted(entries.length, words.definitions.slice(0, -1))}
        {faults}
      </summary>
      <Questions game={game.id} questions={questions} />
      <Problems tone="error" problems={problems} />
      <Problems tone="info" problems={[...notes, ...manualNote]} />
      {problems.length + notes.length + manual.length === 0 && <p>Everything in it was read.</p>}
    </details>
  );
}
