// Any decision but a turn's orders: the draft, deployment, Command Abilities, and whatever a rule asks.
import formation from '@iconify-icons/game-icons/rally-the-troops';
import type { ReactElement } from 'react';
import { equal } from '../../../../shared/engine/value';
import { spellsOf } from '../../../../shared/games/first-blood/queries';
import { ROUTINES, warriorOf, type Topic } from '../../../../shared/games/first-blood/types';
import { Button } from '../../../ui/Button';
import { RuleLink } from '../../../ui/RuleLink';
import { useBattle, type OpenDecision } from '../battle';
import { cancel, confirm, select, send, takeOffer } from '../hand/commands';
import { setHand, useHand } from '../hand/hand';
import type { Intent } from '../hand/intent';
import { offersOf } from '../hand/offers';
import styles from './Dock.module.css';
import { meaningOf, meaningOfAim } from './meanings';
import { Order } from './Order';

export function Together(): ReactElement {
  const together = useHand((held) => held.together);
  return (
    <Order
      icon={formation}
      shortcut="f"
      listing="Move a Regiment in formation (or hold Shift)"
      aria-pressed={together}
      onGive={() => setHand({ together: !together })}
    >
      In formation
    </Order>
  );
}

export function Offers(): ReactElement {
  const battle = useBattle();
  const { board, decision } = battle;
  const selected = useHand((held) => held.selected);
  const aiming = useHand((held) => held.aiming);
  const drafted = useHand((held) => held.draft !== null);
  const offers = offersOf(battle, selected);
  const groups = aiming ? [] : [...new Set(offers.flatMap(({ group }) => group ?? []))];
  const spells = selected === null ? [] : spellsOf(board, warriorOf(board, selected));
  const explained = aiming ? [] : offers.filter(({ answer }) => meaningOf(decision?.detail, answer));
  return (
    <>
      {explained.length > 0 && (
        <div className={styles.cards}>
          {explained.map(({ label, answer }) => (
            <button key={label} type="button" className={styles.card} onClick={() => send(battle, answer)}>
              <strong>{label}</strong> {meaningOf(decision?.detail, answer)}
            </button>
          ))}
        </div>
      )}
      {groups.map((group) => {
        const spell = spells.find(({ name }) => name === group);
        return (
          <Button
            key={group}
            size="small"
            title={meaningOfAim(board, selected, group)}
            onClick={() => setHand({ aiming: group })}
          >
            {spell ? `Cast ${group}` : group}…
          </Button>
        );
      })}
      {offers.map((offer, index) => {
        const { label, answer, target, group } = offer;
        if (group !== aiming || meaningOf(decision?.detail, answer)) return null;
        const give = (): void => takeOffer(battle, offer);
        if (!drafted && equal(answer, decision?.default)) {
          return (
            <Order key={index} variant="primary" shortcut="Enter" listing="Take the suggested answer" onGive={give}>
              {label}
            </Order>
          );
        }
        return (
          <Button
            key={index}
            size="small"
            onClick={give}
            onPointerEnter={() => setHand({ hovered: target })}
            onPointerLeave={() => setHand({ hovered: null })}
          >
            {label}
          </Button>
        );
      })}
    </>
  );
}

function Commanders({ warriors }: { warriors: number[] }): ReactElement {
  const battle = useBattle();
  const selected = useHand((held) => held.selected);
  return (
    <div className={styles.buttons} role="group" aria-label="Characters">
      {warriors.map((id) => (
        <Button key={id} size="small" variant="quiet" aria-pressed={id === selected} onClick={() => select(battle, id)}>
          {warriorOf(battle.board, id).name}
        </Button>
      ))}
    </div>
  );
}

function Standing({ topic }: { topic: Topic }): ReactElement {
  const { command } = useBattle();
  const stand = (mode: 'always' | 'never'): void => void command({ kind: 'standing', answers: { [topic]: mode } });
  return (
    <span className={styles.standing}>
      <RuleLink entry={topic} />
      <Button size="small" variant="quiet" title={ROUTINES[topic].always} onClick={() => stand('always')}>
        Always
      </Button>
      <Button size="small" variant="quiet" onClick={() => stand('never')}>
        Never
      </Button>
    </span>
  );
}

export function Choices({
  decision: { detail },
  intent,
}: {
  decision: OpenDecision;
  intent: Intent | null;
}): ReactElement {
  const battle = useBattle();
  const aiming = useHand((held) => held.aiming);
  return (
    <>
      {detail.kind === 'ability' && detail.warriors.length > 1 && !aiming && <Commanders warriors={detail.warriors} />}
      <div className={styles.buttons}>
        {intent && (
          <Order
            variant="primary"
            shortcut="Enter"
            listing="Confirm"
            disabled={!intent.answer}
            onGive={() => confirm(battle)}
          >
            {intent.title}
          </Order>
        )}
        {detail.kind === 'place-warriors' && detail.warriors.length > 1 && <Together />}
        <Offers />
        {aiming && (
          <Button size="small" variant="quiet" keyHint="Esc" onClick={() => cancel(battle)}>
            Back
          </Button>
        )}
        {'topic' in detail && detail.topic && !aiming && <Standing topic={detail.topic} />}
      </div>
    </>
  );
}
