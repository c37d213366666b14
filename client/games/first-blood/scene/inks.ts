/** The colours of marks on the mat. Each also differs in its line, or comes with words. */
export const INKS = {
  chosen: '#ffe9a8',
  ready: '#f4d68a',
  reach: '#dff3ff',
  legal: '#fff7e0',
  charge: '#ffb63d',
  illegal: '#ff5a48',
  enemy: '#ff7a66',
  volley: '#ffd54d',
  clear: '#a6f58a',
  magic: '#c9a4ff',
  neutral: '#efe2c4',
} as const;

/** Whatever bears the second side's colour also bears pale bars: its bases, its Sites and its score. */
export function isBarred(side: number): boolean {
  return side === 1;
}
