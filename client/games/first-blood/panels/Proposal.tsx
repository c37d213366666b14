// A move or an attack that waits for a second click, with its exact odds and what went into them.
import minus from '@iconify-icons/lucide/minus';
import plus from '@iconify-icons/lucide/plus';
import { Fragment, type ReactElement } from 'react';
import { sum } from '../../../../shared/engine/value';
import { counted, signed } from '../../../../shared/engine/words';
import { boardAfter, clashTargets, statOf, type Odds } from '../../../../shared/games/first-blood/queries';
import { isTarget, warriorOf, type Value } from '../../../../shared/games/first-blood/types';
import { Button, IconButton } from '../../../ui/Button';
import { RuleLink } from '../../../ui/RuleLink';
import { useShortcut } from '../../../ui/shortcuts';
import { Tooltip } from '../../../ui/Tooltip';
import { useBattle } from '../battle';
import { oddsLine } from '../hand/attack-intent';
import { cancel, confirm, proposeNextTarget } from '../hand/commands';
import { setHand, useHand, type Draft } from '../hand/hand';
import { percent, type Intent } from '../hand/intent';
import { AllAttack } from './AllAttack';
import styles from './Dock.module.css';
import { Order } from './Order';

type AttackDraft = Draft & { kind: 'attack' };

/** A rule's name is capitalised; "for other targets" has no entry to link to. */
function Source({ name }: { name: string }): ReactElement {
  return /^\p{Ll}/u.test(name) ? <>{name}</> : <RuleLink entry={name} />;
}

/** "3 dice (2 Attacks, +1 Inspired)", with a link from each modifier to its rule. */
function Sum({ name, value: { parts } }: { name: string; value: Value }): ReactElement {
  const [base, ...modifiers] = parts;
  return (
    <li>
      <strong>{name}</strong> ({modifiers.length > 0 && `${base?.amount} `}
      {base && <Source name={base.source} />}
      {modifiers.map(({ source, amount, note }, place) => (
        <Fragment key={place}>
          , {!note && `${signed(amount)} `}
          <Source name={source} />
          {note && ` ${note}`}
        </Fragment>
      ))}
      )
    </li>
  );
}

function OddsTable({ odds, objective }: { odds: Odds; objective: boolean }): ReactElement {
  const spread = odds.wounds.map((chance, wounds) => `${counted(wounds, 'Wound')} ${(100 * chance).toFixed(1)}%`);
  return (
    <div className={styles.odds} role="group" aria-label="Odds">
      <Tooltip content={spread.join(' · ')}>
        <p className={styles.chances} tabIndex={0}>
          <span>
            <strong>{percent(odds.wounded)}</strong> to Wound
          </span>
          <span>
            <strong>{percent(odds.slain)}</strong> to {objective ? 'destroy' : 'slay'}
          </span>
        </p>
      </Tooltip>
      <ul>
        <Sum name={counted(odds.pool.total, 'die', 'dice')} value={odds.pool} />
        <Sum name={`Up to ${counted(odds.cap.total, 'Hit')}`} value={odds.cap} />
        <Sum name={counted(odds.blockPool.total, 'Block die', 'Block dice')} value={odds.blockPool} />
        {!objective && <Sum name={`Survives on ${odds.resolve.total} or less`} value={odds.resolve} />}
        {odds.modifiers.map(({ rule, text }) => (
          <li key={rule + text}>
            <RuleLink entry={rule} /> {text}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A Clash against several enemies may give some of its dice to the others. */
function Split({ draft, intent }: { draft: AttackDraft; intent: Intent }): ReactElement | null {
  const { board } = useBattle();
  const actions = intent.answer?.kind === 'orders' ? (intent.answer.orders[0]?.actions ?? []) : [];
  if (actions.at(-1)?.kind !== 'clash' && draft.split.length === 0) return null;
  const then = boardAfter(board, [{ warrior: draft.warrior, actions: actions.slice(0, -1) }]);
  const attacker = warriorOf(then, draft.warrior);
  const pool = statOf(then, attacker, 'attacks').total;
  if (pool < 2) return null;
  const others = clashTargets(then, attacker).filter(({ id }) => id !== draft.enemy);
  const spare = pool - 1 - sum(draft.split, ({ dice }) => dice);

  function give(target: number, dice: number): void {
    const rest = draft.split.filter((share) => share.target !== target);
    setHand({ draft: { ...draft, split: dice > 0 ? [...rest, { target, dice }] : rest } });
  }

  return (
    <>
      {others.map(({ id, name }) => {
        const dice = draft.split.find(({ target }) => target === id)?.dice ?? 0;
        const odds = intent.others?.find(({ target }) => target.id === id)?.odds;
        return (
          <span key={id} className={styles.share}>
            {dice > 0 && (
              <IconButton
                size="small"
                icon={minus}
                label={`One die fewer at ${name}`}
                onClick={() => give(id, dice - 1)}
              />
            )}
            {dice > 0 ? `${counted(dice, 'die', 'dice')} at ${name}` : `Split to ${name}`}
            {odds && ` (${oddsLine(odds)})`}
            <IconButton
              size="small"
              icon={plus}
              label={`One die more at ${name}`}
              disabled={spare < 1}
              onClick={() => give(id, dice + 1)}
            />
          </span>
        );
      })}
    </>
  );
}

export function Proposal({ intent }: { intent: Intent }): ReactElement {
  const battle = useBattle();
  const draft = useHand((held) => (held.draft?.kind === 'attack' ? held.draft : null));
  useShortcut({ keys: 't', label: 'Propose the next target', group: 'Giving orders' }, () => proposeNextTarget(battle));
  const enemy = useHand(({ draft }) => (draft && 'enemy' in draft ? warriorOf(battle.board, draft.enemy) : null));
  return (
    <>
      {intent.problem && <p className={intent.answer ? styles.hint : styles.notice}>{intent.problem}</p>}
      {enemy && intent.odds && <OddsTable odds={intent.odds} objective={isTarget(enemy)} />}
      <div className={styles.buttons}>
        {intent.answer && (
          <Order variant="primary" shortcut="Enter" listing="Confirm" onGive={() => confirm(battle)}>
            {enemy && !intent.problem ? `${intent.title}: ${enemy.name}` : intent.title}
          </Order>
        )}
        {draft && <AllAttack preferred={draft.enemy} />}
        {draft &&
          intent.ways?.map(
            (name, way) =>
              way !== draft.way && (
                <Button key={way} size="small" onClick={() => setHand({ draft: { ...draft, way, split: [] } })}>
                  {name}
                </Button>
              ),
          )}
        {draft && <Split draft={draft} intent={intent} />}
        <Button className={styles.last} size="small" variant="quiet" keyHint="Esc" onClick={() => cancel(battle)}>
          Cancel
        </Button>
      </div>
    </>
  );
}
