import removeIcon from '@iconify-icons/lucide/x';
import type { ReactElement } from 'react';
import { upgradeEffects } from '../../../../shared/games/first-blood/lists/cell-text';
import { isUpgrade, type Definition } from '../../../../shared/games/first-blood/lists/definition';
import {
  LEADER_POINTS,
  STANDARD_BEARER_POINTS,
  isRegiment,
  upgradesAllowed,
} from '../../../../shared/games/first-blood/lists/limits';
import { MOST_UPGRADES } from '../../../../shared/games/first-blood/lists/schema';
import type { Entry, Warband } from '../../../../shared/games/first-blood/model/profile';
import type { LineProps } from '../../../builder/builder';
import { sameName } from '../../../builder/definitions';
import { Button, IconButton } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import { Toggle } from '../../../ui/Toggle';
import styles from './builder.module.css';
import { changeEntry, entryOf, factionOf, withOptions, withUpgrade } from './entries';
import { NEW_UPGRADE } from './form';

/** A Regiment's officers, and Upgrades. One that is not allowed is still shown, so that it can be taken off. */
export function LineOptions({
  list,
  definition,
  known,
  onChange,
  onEdit,
}: LineProps<Warband, Definition>): ReactElement | null {
  const entry = entryOf(list, definition);
  if (!entry) return null;
  const { profile, leader = false, standardBearer = false, upgrades = [] } = entry;
  const change = (options: Partial<Entry>): void =>
    onChange(changeEntry(list, profile.name, () => withOptions(entry, options)));
  const give = (upgrade: Definition): Warband => (isUpgrade(upgrade) ? withUpgrade(list, profile, upgrade) : list);

  // The player's own Upgrades are for anybody, and ours for their faction.
  const faction = factionOf(profile);
  const offered = known
    .filter(isUpgrade)
    .filter((upgrade) => !faction || (factionOf(upgrade) ?? faction) === faction)
    .filter((upgrade) => !upgrades.some((taken) => sameName(taken, upgrade)))
    .map((value) => ({
      value,
      label: [`${value.name} (${value.points})`, upgradeEffects(value)].filter(Boolean).join(': '),
    }));

  return (
    <div className={styles.options}>
      {(isRegiment(profile) || leader) && (
        <Toggle label={`Leader (${LEADER_POINTS})`} checked={leader} onChange={(on) => change({ leader: on })} />
      )}
      {(isRegiment(profile) || standardBearer) && (
        <Toggle
          label={`Standard Bearer (${STANDARD_BEARER_POINTS})`}
          checked={standardBearer}
          onChange={(on) => change({ standardBearer: on })}
        />
      )}
      {upgrades.map((upgrade, at) => (
        <div key={at} className={styles.upgrade}>
          <Button size="small" variant="quiet" aria-label={`Edit ${upgrade.name}`} onClick={() => onEdit(upgrade)}>
            {upgrade.name} ({upgrade.points})
          </Button>
          <span>{upgradeEffects(upgrade)}</span>
          <IconButton
            size="small"
            icon={removeIcon}
            label={`Remove ${upgrade.name}`}
            onClick={() => change({ upgrades: upgrades.toSpliced(at, 1) })}
          />
        </div>
      ))}
      {upgradesAllowed(entry) > 0 && upgrades.length < MOST_UPGRADES && (
        <Select
          className={styles.offer}
          label={`Add an Upgrade to ${profile.name}`}
          hideLabel
          placeholder="Add an Upgrade…"
          value={undefined}
          options={[...offered, { value: NEW_UPGRADE, label: 'Make your own…' }]}
          onChange={(upgrade) => (upgrade === NEW_UPGRADE ? onEdit(upgrade, give) : onChange(give(upgrade)))}
        />
      )}
    </div>
  );
}
