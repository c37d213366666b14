import type { ReactElement } from 'react';
import { must } from '../../../shared/engine/value';
import type { Builder, Named } from '../builder';
import { changeOwn, sameName } from '../definitions';
import { Editor } from '../form/Editor';

/** A new definition leaves the one that it started from alone. */
export interface Edit {
  start: Named;
  isNew: boolean;
  /** The list with the new definition in it, where it is not simply added. */
  place?: (made: Named) => Named;
}

interface DefinitionEditorProps extends Edit {
  builder: Builder;
  list: Named;
  /** Every definition that can be chosen. */
  known: Named[];
  onSave: (list: Named, definition: Named) => void;
  onClose: () => void;
}

/** What is saved joins the player's own pool. Other lists keep the copies that they have. */
export function DefinitionEditor({
  builder,
  list,
  known,
  start,
  isNew,
  place = (made) => builder.step(list, made, 1),
  onSave,
  onClose,
}: DefinitionEditorProps): ReactElement {
  const { noun, schema, hints = builder.hints } = must(builder.kinds.find((kind) => kind.has(start)));
  function objection(definition: Named): string | undefined {
    const renamed = isNew || !sameName(definition, start);
    return renamed && known.some((other) => sameName(other, definition))
      ? `Name: ${definition.name} is taken.`
      : undefined;
  }
  function save(definition: Named): void {
    changeOwn(builder, [definition], isNew ? [] : [start]);
    onSave(isNew ? place(definition) : builder.replace(list, start.name, definition), definition);
  }
  return (
    <Editor
      title={isNew ? `New ${noun}` : `Edit ${start.name}`}
      preview={(definition) => <builder.Preview definition={definition} />}
      onSave={save}
      {...{ schema, hints, start, objection, onClose }}
    />
  );
}
