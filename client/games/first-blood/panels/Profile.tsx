// The selected Warrior: its stats as they stand now and why, its statuses, and a reminder of each rule.
import threat from '@iconify-icons/game-icons/radar-sweep';
import unfold from '@iconify-icons/lucide/chevrons-up-down';
import { useState, type CSSProperties, type ReactElement } from 'react';
import {
  describeSpell,
  formatRule,
  ruleNamed,
  rulesOf,
  spellsOf,
  statOf,
  threatOf,
} from '../../../../shared/games/first-blood/queries';
import {
  cardOf,
  explain,
  formatInches,
  isTarget,
  sizeOf,
  STAT_NAMES,
  STATS,
  upgradesOf,
  warriorOf,
  type View,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import { IconButton } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { RuleLink } from '../../../ui/RuleLink';
import { Tooltip } from '../../../ui/Tooltip';
import { playerOf, useBattle } from '../battle';
import { toggleThreats, useHand } from '../hand/hand';
import { statusesOf } from '../scene/Badges';
import styles from './Profile.module.css';
import { Rim } from './Rim';

interface Subject {
  board: View;
  warrior: Warrior;
}

function Stats({ board, warrior }: Subject): ReactElement {
  const printed = cardOf(board, warrior).profile.stats;
  return (
    <div className={styles.stats}>
      {STAT_NAMES.map((stat) => {
        const value = statOf(board, warrior, stat);
        const change = Math.sign(value.total - printed[stat]);
        return (
          <Tooltip
            key={stat}
            content={`${STATS[stat].name} ${value.total}${value.parts.length > 1 ? `: ${explain(value)}` : ''}`}
          >
            <span tabIndex={0} role="img" aria-label={`${STATS[stat].name} ${value.total}`} data-change={change}>
              <small>{STATS[stat].letter}</small>
              {value.total}
            </span>
          </Tooltip>
        );
      })}
    </div>
  );
}

function Reminders({ board, warrior }: Subject): ReactElement {
  const { profile } = cardOf(board, warrior);
  return (
    <ul className={styles.reminders} tabIndex={0} aria-label="Rules">
      {statusesOf(board, warrior).map(({ name, entry, icon }) => (
        <li key={name}>
          <Icon icon={icon} /> <RuleLink entry={entry}>{name}</RuleLink>
        </li>
      ))}
      {rulesOf(board, warrior).map((rule) => (
        <li key={rule.name}>
          <RuleLink entry={rule.name}>{formatRule(rule)}</RuleLink> {ruleNamed(rule.name)?.reminder(rule)}
        </li>
      ))}
      {spellsOf(board, warrior).map((spell) => (
        <li key={spell.name}>
          <strong>{spell.name}</strong> {describeSpell(spell)}
        </li>
      ))}
      {upgradesOf(board, warrior).map(({ name }) => (
        <li key={name}>
          <strong>{name}</strong> An Upgrade, counted above.
        </li>
      ))}
      {profile.manual.map((name) => (
        <li key={name}>
          <strong>{name}</strong> Not automated: play it by hand.
        </li>
      ))}
    </ul>
  );
}

function ThreatRange({ board, warrior }: Subject): ReactElement {
  const { charge, volley } = threatOf(board, warrior);
  return (
    <p className={styles.kind}>
      Charges within {formatInches(charge)}
      {volley > 0 && `, shoots within ${formatInches(volley)} (dashed)`}
    </p>
  );
}

export function Profile(): ReactElement | null {
  const battle = useBattle();
  const { board } = battle;
  // An enemy that is being attacked is the one worth reading.
  const id = useHand(({ draft, selected }) => (draft && 'enemy' in draft ? draft.enemy : selected));
  const threatening = useHand(({ threats }) => id !== null && threats.includes(id));
  const [unfolded, setUnfolded] = useState(false);
  if (id === null) return null;
  const warrior = warriorOf(board, id);
  const { role, type } = cardOf(board, warrior).profile;
  const style = { '--side': warrior.neutral ? undefined : playerOf(battle, warrior.side).colour } as CSSProperties;
  return (
    <section className={styles.profile} style={style} aria-label="Profile" data-unfolded={unfolded}>
      <div className={styles.head}>
        {!warrior.neutral && <Rim side={warrior.side} />}
        <h2>{warrior.name}</h2>
        {warrior.status === 'fighting' && !isTarget(warrior) && (
          <IconButton
            size="small"
            icon={threat}
            label="Show its threat range"
            aria-pressed={threatening}
            onClick={() => toggleThreats([id])}
          />
        )}
        <IconButton
          className={styles.unfold}
          size="small"
          icon={unfold}
          label="Show its rules"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      </div>
      <p className={styles.kind}>
        {isTarget(warrior) ? 'Objective' : [...new Set([role, type])].join(' ')} · Size {sizeOf(board, warrior)}
      </p>
      <Stats board={board} warrior={warrior} />
      {threatening && <ThreatRange board={board} warrior={warrior} />}
      <Reminders board={board} warrior={warrior} />
    </section>
  );
}
