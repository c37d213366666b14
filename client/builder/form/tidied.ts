import { tidyText } from '../../../shared/lists/decode';
import { isRecord } from '../../../shared/lists/json';

/** Its texts as a reader would give them, so that what is saved exports and imports again unchanged. */
export function tidied(value: unknown): unknown {
  if (typeof value === 'string') return tidyText(value).trim();
  if (Array.isArray(value)) return value.map(tidied);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, part]) => [key, tidied(part)])) : value;
}
