import type { ReactElement } from 'react';
import { counted } from '../../../../shared/engine/words';
import type { Card } from '../../../../shared/games/vanguard/card';
import { abilitiesOf, manualText } from '../../../../shared/games/vanguard/library';
import type { ControlProps } from '../../../builder/form/hints';
import form from '../../../builder/form/form.module.css';
import { TextArea } from '../../../ui/Field';

const EXAMPLE = '[AUTO](VC/RC):When this unit attacks, this unit gets [Power] +3000 until end of that battle.';

/** A card's text in the official wording. It says, as the player types, what the rules will carry out. */
export function CardText({ label, whole, onChange }: ControlProps): ReactElement {
  const card = whole as Card;
  const [all, manual] = [abilitiesOf(card), manualText(card)];
  const automated = `${counted(all.length - manual.length, 'ability is', 'abilities are')} automated.`;
  const reminders = manual.length > 0 ? ` Kept as a manual reminder: ${manual.join(' ')}` : '';
  return (
    <TextArea
      className={form.wide}
      label={label}
      rows={5}
      maxLength={2000}
      placeholder={EXAMPLE}
      hint={all.length === 0 ? 'One ability a line, worded as on a printed card.' : automated + reminders}
      value={card.text}
      onChange={onChange}
    />
  );
}
