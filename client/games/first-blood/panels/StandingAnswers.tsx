import type { ReactElement } from 'react';
import { capitalised } from '../../../../shared/engine/words';
import { SPECIAL_RULES } from '../../../../shared/games/first-blood/queries';
import {
  ROUTINES,
  STANDING_MODES,
  standingMode,
  TOPIC_NAMES,
  type Side,
  type StandingAnswers as Answers,
  type Topic,
  type View,
} from '../../../../shared/games/first-blood/types';
import { changeSettings, useSettings } from '../../../table/settings';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { RuleLink } from '../../../ui/RuleLink';
import { Segmented } from '../../../ui/Segmented';
import { Toggle } from '../../../ui/Toggle';
import { useBattle } from '../battle';
import styles from './Tools.module.css';

const MODES = STANDING_MODES.map((value) => ({ value, label: capitalised(value) }));

/** The warband's own rules come first, after the questions that any warband meets. */
function topicsFor({ fixed }: View, side: Side): Topic[] {
  const carried = fixed.cards
    .filter((card) => card.side === side)
    .flatMap(({ rules }) => rules.map(({ name }) => name));
  const foreign = (topic: Topic): number =>
    Number(SPECIAL_RULES.some(({ name }) => name === topic) && !carried.includes(topic));
  return TOPIC_NAMES.toSorted((one, other) => foreign(one) - foreign(other));
}

export function StandingAnswers({ side, onClose }: { side: Side; onClose(): void }): ReactElement {
  const { view, command } = useBattle();
  const autoRoll = useSettings((settings) => settings.autoRoll);
  const set = (answers: Answers): void => void command({ kind: 'standing', answers });
  const setAll = (mode: Answers[Topic]): void => set(Object.fromEntries(TOPIC_NAMES.map((topic) => [topic, mode])));
  return (
    <Dialog
      title="Standing answers"
      description="Settle a routine question once, and the table stops asking it."
      size="medium"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => setAll('ask')}>Ask me everything</Button>
          <Button onClick={() => setAll('always')}>Always, for all</Button>
        </>
      }
    >
      <Toggle
        label="Auto-roll"
        hint="Your dice throw themselves."
        checked={autoRoll}
        onChange={(on) => changeSettings({ autoRoll: on })}
      />
      <ul className={styles.topics}>
        {topicsFor(view, side).map((topic) => (
          <li key={topic}>
            <p>
              <RuleLink entry={topic} />
              <small>{ROUTINES[topic].always}</small>
            </p>
            <Segmented
              label={topic}
              hideLabel
              value={standingMode(view.standing[side], topic)}
              options={MODES}
              onChange={(mode) => set({ [topic]: mode })}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
