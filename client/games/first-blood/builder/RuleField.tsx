import removeIcon from '@iconify-icons/lucide/x';
import type { ReactElement } from 'react';
import type { RuleRef } from '../../../../shared/games/first-blood/model/profile';
import { SPECIAL_RULES, ruleNamed } from '../../../../shared/games/first-blood/special-rules/rulebook';
import form from '../../../builder/form/form.module.css';
import type { ControlProps } from '../../../builder/form/hints';
import { NumberField } from '../../../builder/form/NumberField';
import { IconButton } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import { Toggle } from '../../../ui/Toggle';
import styles from './builder.module.css';

const NAMES = SPECIAL_RULES.map(({ name }) => ({ value: name, label: name })).sort((one, other) =>
  one.label.localeCompare(other.label),
);

function freshRule(name: string): RuleRef {
  const takes = ruleNamed(name)?.takes;
  return { name, ...(takes && { x: 1 }), ...(takes === 'x and range' && { range: 12 }) };
}

/** One Special Rule, with the numbers that it takes. */
export function RuleField({ label, value, onChange }: Omit<ControlProps, 'whole'>): ReactElement {
  const { plus, ...rule } = value as RuleRef;
  const known = ruleNamed(rule.name);
  const change = (part: Partial<RuleRef>): void => onChange({ ...(value as RuleRef), ...part });
  return (
    <div className={styles.rule}>
      <Select
        className={form.word}
        label={label}
        value={rule.name}
        options={NAMES}
        onChange={(name) => onChange(freshRule(name))}
      />
      {known?.takes && (
        <NumberField
          className={form.number}
          label="Value"
          least={0}
          most={20}
          value={rule.x}
          onChange={(x) => change({ x })}
        />
      )}
      {known?.takes === 'x and range' && (
        <NumberField
          className={form.number}
          label="Range"
          least={1}
          most={72}
          value={rule.range}
          onChange={(range) => change({ range })}
        />
      )}
      {known?.takes && (
        <Toggle
          className={form.flag}
          label="Adds (+)"
          checked={plus === true}
          onChange={(on) => onChange(on ? { ...rule, plus: true } : rule)}
        />
      )}
      <p>{known?.reminder(rule)}</p>
    </div>
  );
}

export function RulesField({ label, value, onChange }: ControlProps): ReactElement {
  const rules = (value ?? []) as RuleRef[];
  return (
    <div role="group" aria-label={label} className={form.group}>
      <div className={form.legend}>{label}</div>
      <div className={form.fields}>
        {rules.map((rule, at) => (
          <div key={at} className={styles.held}>
            <RuleField
              label={`Rule ${at + 1}`}
              value={rule}
              onChange={(next) => onChange(rules.with(at, next as RuleRef))}
            />
            <IconButton
              icon={removeIcon}
              label={`Remove ${rule.name}`}
              onClick={() => onChange(rules.toSpliced(at, 1))}
            />
          </div>
        ))}
        <Select
          className={form.word}
          label="Add a Special Rule"
          hideLabel
          placeholder="Add a Special Rule…"
          value={undefined}
          options={NAMES}
          onChange={(name) => onChange([...rules, freshRule(name)])}
        />
      </div>
    </div>
  );
}
