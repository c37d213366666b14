// A form for any value of a schema. Whatever a game's cards can hold, it can edit.
import addIcon from '@iconify-icons/lucide/plus';
import removeIcon from '@iconify-icons/lucide/x';
import { createContext, use, type ReactElement, type ReactNode } from 'react';
import type { ZodType } from 'zod';
import { capitalised } from '../../../shared/engine/words';
import { isRecord } from '../../../shared/lists/json';
import {
  blankOf,
  reshaped,
  shapeOf,
  spacedWords,
  variantOf,
  type Shape,
  type ShapeField,
  type ShapeOf,
} from '../../../shared/lists/shape';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Select, type Choice } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import styles from './form.module.css';
import { wordLabel, type FieldHint, type FormHints } from './hints';
import { NumberField } from './NumberField';

interface PartProps<Of extends Shape = Shape> {
  shape: Of;
  /** The key of the field that holds it. */
  name: string;
  label: string;
  hint: FieldHint;
  optional?: boolean;
  value: unknown;
  /** Undefined empties it. */
  onChange: (value: unknown) => void;
}

const LONG_TEXT = 150;
const FIRST = ['name', 'type'];
const Form = createContext<{ hints: FormHints; whole: unknown }>({ hints: { fields: {} }, whole: undefined });

interface SchemaFormProps<Value> {
  schema: ZodType<Value>;
  hints: FormHints;
  value: Value;
  /** The value keeps the schema's shape, but may break its bounds while it is being typed. */
  onChange: (value: Value) => void;
}

export function SchemaForm<Value>({ schema, hints, value, onChange }: SchemaFormProps<Value>): ReactElement {
  return (
    <Form value={{ hints, whole: value }}>
      <div className={styles.fields}>
        <Inside
          shape={shapeOf(schema)}
          name=""
          label=""
          hint={{}}
          value={value}
          onChange={(next) => onChange(next as Value)}
        />
      </div>
    </Form>
  );
}

function Group({
  label,
  onRemove,
  children,
}: {
  label: string;
  onRemove?: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <div role="group" aria-label={label} className={styles.group}>
      <div className={styles.legend}>
        {label}
        {onRemove && <IconButton size="small" icon={removeIcon} label={`Remove ${label}`} onClick={onRemove} />}
      </div>
      <div className={styles.fields}>{children}</div>
    </div>
  );
}

function isCompound(shape: Shape): boolean {
  return (
    shape.kind === 'record' || shape.kind === 'list' || (shape.kind === 'either' && shape.variants.some(isCompound))
  );
}

/** One field, with a frame round it if it holds others. */
function Part(props: PartProps): ReactElement {
  const { shape, label, hint, optional, value, onChange } = props;
  const { whole } = use(Form);
  if (hint.Control) return <hint.Control {...{ label, value, onChange, whole }} />;
  if (!isCompound(shape)) return <Inside {...props} />;
  if (value === undefined && shape.kind !== 'list') {
    return (
      <div className={styles.adder}>
        <Button size="small" icon={addIcon} onClick={() => onChange(hint.start?.(whole) ?? blankOf(shape))}>
          {label}
        </Button>
        {hint.empty}
      </div>
    );
  }
  return (
    <Group label={label} onRemove={optional && shape.kind !== 'list' ? () => onChange(undefined) : undefined}>
      <Inside {...props} />
    </Group>
  );
}

function Inside(props: PartProps): ReactElement {
  const { shape, name, label, hint, optional, value, onChange } = props;
  const { hints } = use(Form);
  const words = shape.kind === 'word' ? shape.words : hint.choices;
  if (words) {
    const options: Choice<unknown>[] = words.map((word) => ({
      value: word,
      label: hint.words?.[word] ?? wordLabel(hints, word),
    }));
    if (optional) options.unshift({ value: undefined, label: hint.empty ?? 'None' });
    return <Select className={styles.word} {...{ label, value, options, onChange }} />;
  }
  switch (shape.kind) {
    case 'record':
      return <Fields {...props} fields={shape.fields} />;
    case 'either':
      return <Either {...props} shape={shape} />;
    case 'list':
      return <Items {...props} shape={shape} />;
    case 'flag':
      return (
        <Toggle
          className={styles.flag}
          label={label}
          checked={value === true}
          onChange={(on) => onChange(on || (optional ? undefined : false))}
        />
      );
    case 'number': {
      const [number, empty] = [
        typeof value === 'number' ? value : undefined,
        optional ? (hint.empty ?? '–') : undefined,
      ];
      return (
        <NumberField
          className={styles.number}
          least={shape.least}
          most={shape.most}
          value={number}
          {...{ label, empty, onChange }}
        />
      );
    }
    default: {
      const longest = shape.kind === 'text' ? shape.longest : undefined;
      return (
        <Field
          className={(longest ?? 0) > LONG_TEXT ? styles.wide : name === 'name' ? styles.name : styles.text}
          label={label}
          autoComplete="off"
          placeholder={hint.empty}
          maxLength={longest}
          value={typeof value === 'string' ? value : ''}
          onChange={(text) => onChange(optional && text === '' ? undefined : text)}
        />
      );
    }
  }
}

interface FieldsProps extends PartProps {
  fields: ShapeField[];
  /** Stands in for the field that tells a variant from the others. */
  chooser?: { key: string; control: ReactElement };
}

function Fields({ fields, chooser, name, value, onChange }: FieldsProps): ReactElement {
  const { hints } = use(Form);
  const record = isRecord(value) ? value : {};
  const lateness = ({ key }: ShapeField): number => (FIRST.includes(key) ? -2 : (hints.last?.indexOf(key) ?? -1));
  function change({ key, empty }: ShapeField, next: unknown): void {
    const changed = { ...record, [key]: next ?? null };
    if (next === undefined && empty !== 'null') delete changed[key];
    onChange(changed);
  }
  const parts = fields
    .toSorted((one, other) => lateness(one) - lateness(other))
    .map((field) => {
      const { key, shape, empty } = field;
      if (key === chooser?.key) return chooser.control;
      const hint = hints.fields[`${name}.${key}`] ?? hints.fields[key] ?? {};
      const label = hint.label ?? capitalised(spacedWords(key));
      return (
        <Part
          key={key}
          name={key}
          {...{ shape, label, hint }}
          optional={empty !== undefined}
          value={record[key] ?? undefined}
          onChange={(next) => change(field, next)}
        />
      );
    });
  return <>{parts}</>;
}

function fieldsOf(shape: Shape): ShapeField[] {
  return shape.kind === 'record' ? shape.fields : [];
}

/** What a variant is called when no `kind` or `type` names it: by its word, or by a field that it alone has. */
function variantWord(variant: Shape, all: Shape[]): string {
  if (variant.kind === 'word') return variant.words.join();
  const shared = all.filter((other) => other !== variant).flatMap((other) => fieldsOf(other).map(({ key }) => key));
  return fieldsOf(variant).find(({ key }) => !shared.includes(key))?.key ?? variant.kind;
}

function Either(props: PartProps<ShapeOf<'either'>>): ReactElement {
  const { shape, label, value, onChange } = props;
  const { hints } = use(Form);
  const { variants } = shape;
  const variant = variantOf(value, shape);
  const tag = ['kind', 'type'].find((key) =>
    variants.every((each) => fieldsOf(each).some((field) => field.key === key)),
  );

  if (tag === undefined) {
    const options = variants.map((each) => ({ value: each, label: wordLabel(hints, variantWord(each, variants)) }));
    return (
      <>
        <Select
          className={styles.word}
          label={isCompound(shape) ? 'Kind' : label}
          value={variant}
          options={options}
          onChange={(next) => onChange(reshaped(value, next))}
        />
        {variant.kind !== 'word' && (
          <Inside {...props} shape={variant} label={wordLabel(hints, variant.kind)} optional={false} />
        )}
      </>
    );
  }

  const byWord = new Map(
    variants.flatMap((each) => {
      const words = fieldsOf(each).find(({ key }) => key === tag)?.shape;
      return words?.kind === 'word' ? words.words.map((word) => [word, each] as const) : [];
    }),
  );
  const control = (
    <Select
      key={tag}
      className={styles.word}
      label={capitalised(tag)}
      value={isRecord(value) ? String(value[tag]) : undefined}
      options={[...byWord.keys()].map((word) => ({ value: word, label: wordLabel(hints, word) }))}
      onChange={(word) => onChange({ ...(reshaped(value, byWord.get(word) ?? variant) as object), [tag]: word })}
    />
  );
  return <Fields {...props} fields={fieldsOf(variant)} chooser={{ key: tag, control }} />;
}

function Items({ shape, name, hint, optional, value, onChange }: PartProps<ShapeOf<'list'>>): ReactElement {
  const { whole } = use(Form);
  const items: unknown[] = Array.isArray(value) ? value : [];
  const noun = hint.item ?? spacedWords(name).replace(/ies$/, 'y').replace(/s$/, '');
  const change = (next: unknown[]): void => onChange(optional && next.length === 0 ? undefined : next);
  return (
    <>
      {items.map((item, at) => {
        const label = `${capitalised(noun)} ${at + 1}`;
        const remove = items.length > shape.least ? () => change(items.toSpliced(at, 1)) : undefined;
        const inside = (
          <Inside
            shape={shape.item}
            name={name}
            label={label}
            hint={{ item: 'choice' }}
            value={item}
            onChange={(next) => change(items.with(at, next))}
          />
        );
        return isCompound(shape.item) ? (
          <Group key={at} label={label} onRemove={remove}>
            {inside}
          </Group>
        ) : (
          <div key={at} className={styles.item}>
            {inside}
            {remove && <IconButton icon={removeIcon} label={`Remove ${label}`} onClick={remove} />}
          </div>
        );
      })}
      {items.length < shape.most && (
        <div className={styles.adder}>
          <Button
            size="small"
            icon={addIcon}
            onClick={() => change([...items, hint.start?.(whole) ?? blankOf(shape.item)])}
          >
            Add {noun}
          </Button>
          {items.length === 0 && hint.empty}
        </div>
      )}
    </>
  );
}
