import { lazy, Suspense, type ReactElement } from 'react';
import { injuredText, upgradeEffects } from '../../../../shared/games/first-blood/lists/cell-text';
import { isProfile, type Definition } from '../../../../shared/games/first-blood/lists/definition';
import { describeSpell } from '../../../../shared/games/first-blood/magic/spells';
import {
  STAT_NAMES,
  STATS,
  baseOfProfile,
  sizeOfProfile,
  type Profile,
  type Upgrade,
  type Warband,
} from '../../../../shared/games/first-blood/model/profile';
import { formatRule } from '../../../../shared/games/first-blood/special-rules/notation';
import { ruleNamed } from '../../../../shared/games/first-blood/special-rules/rulebook';
import { graphics } from '../../../table/graphics';
import { Panel } from '../../../ui/Panel';
import styles from './builder.module.css';
import { entryOf, lookOf } from './entries';

// It brings in three.js, which an import or the waiting room does without.
const Turntable = lazy(async () => ({ default: (await import('./Turntable')).Turntable }));

export function Preview({ definition, list }: { definition: Definition; list?: Warband }): ReactElement {
  return isProfile(definition) ? (
    <ProfilePreview profile={definition} list={list} />
  ) : (
    <UpgradePreview {...definition} />
  );
}

function UpgradePreview({ rules = [], ...upgrade }: Upgrade): ReactElement {
  return (
    <Panel tone="parchment" compact title={upgrade.name} className={styles.card}>
      <p>Upgrade for a Warlord, Hero or Leader · {upgrade.points} points</p>
      <p>
        <strong>{upgradeEffects(upgrade)}</strong>
      </p>
      {rules.map((rule, at) => (
        <p key={at}>
          <strong>{formatRule(rule)}.</strong> {ruleNamed(rule.name)?.reminder(rule)}
        </p>
      ))}
    </Panel>
  );
}

function ProfilePreview({ profile, list }: { profile: Profile; list?: Warband }): ReactElement {
  const { name, type, role, stats, rules, manual, spells = [], injured } = profile;
  const entry = list && entryOf(list, profile);
  const texts = [
    ...rules.map((rule) => [formatRule(rule), ruleNamed(rule.name)?.reminder(rule)]),
    ...spells.map((spell) => [spell.name, describeSpell(spell)]),
    ...(injured ? [['Injured', injuredText(injured)]] : []),
    ...manual.map((text) => ['Manual', text]),
  ];
  return (
    <div className={styles.preview}>
      {graphics() !== 'none' && (
        <div className={styles.turntable}>
          <Suspense>
            <Turntable
              name={name}
              look={lookOf(profile)}
              base={baseOfProfile(profile)}
              rank={entry?.standardBearer ? 'banner' : entry?.leader ? 'leader' : undefined}
            />
          </Suspense>
        </div>
      )}
      <Panel tone="parchment" compact title={name} className={styles.card}>
        <p>
          {type === role ? type : `${type} ${role}`} · Size {sizeOfProfile(profile)} · {baseOfProfile(profile)} mm
        </p>
        <dl className={styles.stats}>
          {STAT_NAMES.map((stat) => (
            <div key={stat} title={STATS[stat].name}>
              <dt>{STATS[stat].letter}</dt>
              <dd>{stats[stat]}</dd>
            </div>
          ))}
        </dl>
        {texts.map(([title, text], at) => (
          <p key={at}>
            <strong>{title}.</strong> {text}
          </p>
        ))}
      </Panel>
    </div>
  );
}
