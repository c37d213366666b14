// What each kind of correction needs to be told.
import type { ReactElement } from 'react';
import { signed } from '../../../../shared/engine/words';
import { woundLimit } from '../../../../shared/games/first-blood/queries';
import {
  GREATEST_CHANGE,
  HARMS,
  MOST_CORRECTED_DICE,
  SIDES,
  STAT_NAMES,
  STATS,
  STATUSES,
  type Warrior,
} from '../../../../shared/games/first-blood/types';
import { Select, type Choice } from '../../../ui/Select';
import { playerOf, useBattle } from '../battle';
import { canBeSubject, chooseWarrior, setForm, subjectOf, useForm, type Form } from './form';

function numbers(least: number, most: number, write: (value: number) => string = String): Choice<number>[] {
  return Array.from({ length: most - least + 1 }, (_, step) => ({ value: least + step, label: write(least + step) }));
}

const COUNTS = numbers(1, MOST_CORRECTED_DICE);
const CHANGES = numbers(-GREATEST_CHANGE, GREATEST_CHANGE, signed)
  .filter(({ value }) => value !== 0)
  .reverse();
const HARM_CHOICES = HARMS.map((value) => ({ value, label: `${value}s` }));
const STATUS_CHOICES = STATUSES.map((value) => ({ value, label: value }));
const STAT_CHOICES = STAT_NAMES.map((value) => ({ value, label: STATS[value].name }));

function Setting<Name extends keyof Form>(props: {
  name: Name;
  label: string;
  options: Choice<Form[Name]>[];
}): ReactElement {
  const { name, ...select } = props;
  const value = useForm((form) => form[name]);
  return <Select {...select} value={value} onChange={(next) => setForm({ [name]: next })} />;
}

function WarriorField({ form }: { form: Form }): ReactElement {
  const battle = useBattle();
  const { board } = battle;
  const owner = ({ neutral, side }: Warrior): string => (neutral ? 'Neutral' : playerOf(battle, side).name);
  const options = [...board.warriors, ...board.targets]
    .filter((warrior) => canBeSubject(form, warrior))
    .map((warrior) => ({ value: warrior.id, label: `${warrior.name} (${owner(warrior)})` }));
  return <Select label="Warrior" value={subjectOf(board, form)?.id} options={options} onChange={chooseWarrior} />;
}

export function Fields({ form }: { form: Form }): ReactElement {
  const battle = useBattle();
  const { kind } = form;
  const warrior = subjectOf(battle.board, form);
  const players = SIDES.map((value) => ({ value, label: playerOf(battle, value).name }));
  return (
    <>
      {kind !== 'roll' && kind !== 'score' && <WarriorField form={form} />}
      {kind === 'wounds' && warrior && (
        <Select
          label="Markers"
          value={form.wounds ?? warrior.wounds}
          options={numbers(0, woundLimit(battle.board, warrior) - 1)}
          onChange={(wounds) => setForm({ wounds })}
        />
      )}
      {(kind === 'suffer' || kind === 'roll') && <Setting name="count" label="How many" options={COUNTS} />}
      {kind === 'suffer' && <Setting name="harm" label="Of" options={HARM_CHOICES} />}
      {kind === 'status' && <Setting name="status" label="Status" options={STATUS_CHOICES} />}
      {kind === 'stat' && <Setting name="stat" label="Stat" options={STAT_CHOICES} />}
      {kind === 'score' && <Setting name="side" label="Player" options={players} />}
      {(kind === 'stat' || kind === 'score') && <Setting name="amount" label="Change" options={CHANGES} />}
    </>
  );
}
