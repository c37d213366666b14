import { useState, type ReactElement } from 'react';
import type { Game } from '../../../shared/engine/game';
import type { Problem, Question, Reading } from '../../../shared/engine/list-rules';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import styles from './ListLoader.module.css';
import { questionsOf, type Draft, type List } from './draft';

interface ReadingReportProps {
  game: Game;
  draft: Draft;
  reading: Reading<List>;
  onReply: (question: Question, value: string) => void;
}

export function ReadingReport({ game, draft, reading, onReply }: ReadingReportProps): ReactElement {
  const { list, legal, entries, problems, notes } = reading;
  return (
    <section className={styles.report} aria-label="What was read">
      <div className={styles.verdict}>
        <h3>{list?.name ?? draft.source?.name}</h3>
        <Badge tone={legal ? 'good' : 'danger'}>
          {legal ? 'Legal' : list ? 'Playable if all agree' : 'Not playable yet'}
        </Badge>
        {list && <p>{game.lists.summary(list).subtitle}</p>}
      </div>
      {questionsOf(draft, reading).map((question) => (
        <QuestionField
          key={question.key}
          question={question}
          reply={draft.replies.find((reply) => reply.question.key === question.key)?.value}
          onReply={(value) => onReply(question, value)}
        />
      ))}
      <Problems tone="error" problems={problems} />
      <Problems tone="info" problems={notes} />
      <ul className={styles.entries}>
        {entries.map(({ name, count, manual }, at) => (
          <li key={at}>
            {count} × {name}
            {manual.length > 0 && <small>Not automated: {manual.join('; ')}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function atLine(line: number | null, text: string): string {
  return line === null ? text : `Line ${line}: ${text}`;
}

function Problems({ tone, problems }: { tone: 'error' | 'info'; problems: Problem[] }): ReactElement | null {
  if (problems.length === 0) return null;
  return (
    <Notice tone={tone}>
      <ul className={styles.problems}>
        {problems.map(({ line, message }, at) => (
          <li key={at}>{atLine(line, message)}</li>
        ))}
      </ul>
    </Notice>
  );
}

interface QuestionFieldProps {
  question: Question;
  reply: string | undefined;
  onReply: (value: string) => void;
}

function QuestionField({ question, reply, onReply }: QuestionFieldProps): ReactElement {
  const [typed, setTyped] = useState(reply ?? '');
  const label = atLine(question.line, question.prompt);
  if (question.choices.length > 0) {
    return (
      <Select className={styles.question} label={label} value={reply} options={question.choices} onChange={onReply} />
    );
  }
  return (
    <div className={styles.typed}>
      <Field className={styles.question} label={label} value={typed} onChange={setTyped} />
      <Button disabled={typed === (reply ?? '')} onClick={() => onReply(typed)}>
        Answer
      </Button>
    </div>
  );
}
