// The parts of what a reading has to tell the player.
import type { ReactElement } from 'react';
import type { Problem, Question, ReadingEntry } from '../../../shared/engine/list-rules';
import { counted } from '../../../shared/engine/words';
import { keepReply } from '../../library/changes';
import { useLibrary } from '../../library/library';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import styles from './import.module.css';
import { byLine } from './sources';

/** More than a page can usefully show. The count of the rest is given. */
const MOST_SHOWN = 100;

function atLine(line: number | null, text: string): string {
  return line === null ? text : `Line ${line}: ${text}`;
}

function Rest({ of }: { of: unknown[] }): ReactElement | null {
  return of.length > MOST_SHOWN ? <li>…and {counted(of.length - MOST_SHOWN, 'other')}.</li> : null;
}

export function Problems({ tone, problems }: { tone: 'error' | 'info'; problems: Problem[] }): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <Notice tone={tone}>
      <ul className={styles.problems}>
        {problems
          .toSorted(byLine)
          .slice(0, MOST_SHOWN)
          .map(({ line, message }, at) => (
            <li key={at}>{atLine(line, message)}</li>
          ))}
        <Rest of={problems} />
      </ul>
    </Notice>
  );
}

export function Entries({ entries }: { entries: ReadingEntry[] }): ReactElement {
  return (
    <ul className={styles.entries}>
      {entries.slice(0, MOST_SHOWN).map(({ name, count, manual, known }, at) => (
        <li key={at}>
          {count} × {name}
          {known === false && <small>Not settled</small>}
          {manual.length > 0 && <small>Not automated: {manual.join('; ')}</small>}
        </li>
      ))}
      <Rest of={entries} />
    </ul>
  );
}

export function Questions({ game, questions }: { game: string; questions: Question[] }): ReactElement {
  const { replies } = useLibrary(game);
  return (
    <div className={styles.questions} hidden={questions.length === 0}>
      {questions.slice(0, MOST_SHOWN).map(({ key, line, prompt, choices }) => {
        const reply = replies[key];
        const control = { label: atLine(line, prompt), onChange: (value: string) => keepReply(game, key, value) };
        if (choices.length === 0) return <Field key={key} value={reply ?? ''} {...control} />;
        // A reply from another day may be one that is not offered now.
        const earlier =
          reply === undefined || choices.some(({ value }) => value === reply) ? [] : [{ value: reply, label: reply }];
        const undo = reply === undefined ? [] : [{ value: '', label: 'None of these' }];
        return <Select key={key} value={reply} options={[...choices, ...earlier, ...undo]} {...control} />;
      })}
    </div>
  );
}
