import type { ZodError } from 'zod';
import { capitalised } from '../../../shared/engine/words';
import { spacedWords } from '../../../shared/lists/shape';
import type { FormHints } from './hints';

/** The first fault, under the form's own labels. */
export function faultText({ issues: [issue] }: ZodError, { fields }: FormHints): string {
  if (!issue) return '';
  const place = issue.path
    .map((part) =>
      typeof part === 'string' ? `, ${fields[part]?.label ?? capitalised(spacedWords(part))}` : ` ${Number(part) + 1}`,
    )
    .join('')
    .slice(2);
  const blank = issue.code === 'too_small' && issue.origin === 'string';
  const worded = issue.code === 'custom' || issue.code === 'invalid_format';
  const cause = worded
    ? issue.message.replace(/\.$/, '')
    : blank
      ? 'It is empty'
      : 'A value is missing or out of range';
  return `${place ? `${place}: ` : ''}${cause}.`;
}
