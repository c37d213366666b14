import removeIcon from '@iconify-icons/lucide/x';
import { useState, type ReactElement } from 'react';
import { FACTIONS } from '../../../../shared/games/first-blood/factions/factions';
import { upgradeEffects } from '../../../../shared/games/first-blood/lists/cell-text';
import { LEADER_POINTS, STANDARD_BEARER_POINTS, isRegiment } from '../../../../shared/games/first-blood/lists/limits';
import { upgradeSchema } from '../../../../shared/games/first-blood/lists/schema';
import type { Entry, Profile, Upgrade, Warband } from '../../../../shared/games/first-blood/model/profile';
import type { ListProps } from '../../../builder/builder';
import { Editor } from '../../../builder/form/Editor';
import { Button, IconButton } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import { Toggle } from '../../../ui/Toggle';
import styles from './builder.module.css';
import { changeEntry, entryOf, factionOf, withOptions } from './entries';
import { HINTS } from './form';

const MOST_UPGRADES = 6;
const NEW_UPGRADE: Upgrade = { name: 'New Upgrade', points: 15 };

/** A Regiment's officers, or a Character's Upgrades. One that is not allowed is still shown, so that it can be taken off. */
export function LineOptions({
  list,
  definition: profile,
  onChange,
}: ListProps<Warband> & { definition: Profile }): ReactElement {
  const { leader = false, standardBearer = false, upgrades = [] } = entryOf(list, profile) ?? {};
  const [editing, setEditing] = useState<number>();
  const change = (options: Partial<Entry>): void =>
    onChange(changeEntry(list, profile.name, (entry) => withOptions(entry, options)));

  const character = (profile.role === 'Warlord' || profile.role === 'Hero') && profile.type !== 'Monster';
  const faction = factionOf(profile);
  const offered = (faction ? [faction] : FACTIONS)
    .flatMap((each) => each.upgrades)
    .filter(({ name }) => !upgrades.some((taken) => taken.name === name))
    .map((value) => ({ value, label: `${value.name} (${value.points}): ${upgradeEffects(value)}` }));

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
          <Button size="small" variant="quiet" aria-label={`Edit ${upgrade.name}`} onClick={() => setEditing(at)}>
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
      {character && upgrades.length < MOST_UPGRADES && (
        <Select
          className={styles.offer}
          label={`Add an Upgrade to ${profile.name}`}
          hideLabel
          placeholder="Add an Upgrade…"
          value={undefined}
          options={[...offered, { value: NEW_UPGRADE, label: 'Make your own…' }]}
          onChange={(upgrade) =>
            upgrade === NEW_UPGRADE ? setEditing(upgrades.length) : change({ upgrades: [...upgrades, upgrade] })
          }
        />
      )}
      {editing !== undefined && (
        <Editor
          title={`Upgrade for ${profile.name}`}
          schema={upgradeSchema}
          hints={{ ...HINTS, fields: { ...HINTS.fields, stats: { label: 'Changes to stats', start: () => ({}) } } }}
          start={upgrades[editing] ?? NEW_UPGRADE}
          onClose={() => setEditing(undefined)}
          onSave={(upgrade) => {
            change({ upgrades: upgrades.toSpliced(editing, 1, upgrade) });
            setEditing(undefined);
          }}
        />
      )}
    </div>
  );
}
