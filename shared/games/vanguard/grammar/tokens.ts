// Turns an ability's text into words, so that the grammar sees one spelling of each.

export interface Token {
  type: 'word' | 'number' | 'name' | 'kin';
  text: string;
  /** Commas are unreliable in print, so they are only a hint on the token that follows. */
  afterComma: boolean;
  /** Where it starts in the text. */
  at: number;
}

/** Remarks that restate a rule or an icon. Any other bracket is kept, and makes the ability manual. */
const REMINDERS = [
  /\( ?\[?(?:boost|intercept|twin drive!{0,2})\]? ?\)/,
  /(?<=(?:boost|intercept)(?:s|ed)? ?)\[(?:boost|intercept)\]/,
  /(?<=(?:stand|rest)s? ?)\( ?\[(?:stand|rest)\] ?\)/,
  /\(this (?:ability|skill) (?:is|becomes) (?:active|valid)[^()]{0,60}damage[^()]{0,10}\)/,
  /\(the (?:card )?states? [^()]{0,24}not change[^()]{0,20}\)/,
  /\(you (?:may|can) only have up to (?:four|4) [^()]{0,60}\)/,
  /(?<=(?:sentinel|restraint|lord|forerunner) ?)\((?:[^()]|\(rc\)){1,160}\)/,
];

const ZONE = '(?:vc|rc|gc|v|r|g|hand|soul|deck|(?:drop|damage|bind)(?: ?zone)?)';
/** Every card list prints icons its own way, and many mistype a bracket. */
const PIECES = new RegExp(
  [
    `(?<skip>\\s+|${REMINDERS.map((reminder) => reminder.source).join('|')})`,
    '<{1,3}(?<kin>[^<>]{1,40})>{1,3}',
    '[[({](?<icon>auto|act|cont|power|critical|shield|stand|rest|boost|intercept|1/turn)[[\\])}]',
    '\\[(?<label>twin drive|sentinel|restraint|lord|forerunner|cost)!{0,2}\\]',
    '\\[?(?<keyword>(?:counter|soul|limit)[-_ ]{0,3}(?:bl[a-z]{2,4}|ch[a-z]{3,5}|br[a-z]{2,4})|cb|sb|sc|lb)(?<closed>\\])?[- ]?(?:[[(](?<bracketed>\\d{1,2})[)\\]]|(?<amount>\\d{1,2}))',
    `[[(] ?(?<zones>${ZONE}(?: ?[/,・] ?${ZONE}){0,3}) ?[)\\]](?<slash> ?/(?= ?[[(]${ZONE}\\b))?`,
    '(?<circles>[vrg]c(?: ?/ ?[vrg]c){0,2})\\b',
    '(?<number>\\d{1,3}[, ]000|\\d{1,6})(?:st|nd|rd|th)?',
    "(?<word>and/or|non-|rear(?: -|- | - | )guards?(?:'s)?|[a-z]+(?:-[a-z]+)?(?:'s?)?)",
    '(?<mark>[^])',
  ].join('|'),
  'iy',
);

const SHORT_KEYWORDS = new Map(
  Object.entries({ cb: 'counter-blast', sb: 'soul-blast', sc: 'soul-charge', lb: 'limit-break' }),
);

const SPELLINGS = new Map(
  Object.entries({
    an: 'a',
    cards: 'card',
    units: 'unit',
    vanguards: 'vanguard',
    guardians: 'guardian',
    'rear-guards': 'rear-guard',
    rearguard: 'rear-guard',
    rearguards: 'rear-guard',
    "rearguard's": "rear-guard's",
    opponents: "opponent's",
    'face-up': 'face up',
    'face-down': 'face down',
    "can't": 'cannot',
    names: 'name',
    positions: 'position',
    seperate: 'separate',
    "opponents'": "opponent's",
    costs: 'cost',
    till: 'until',
    plus: '+',
    minus: '-',
    unoccupied: 'open',
    dropzone: 'drop zone',
    vacant: 'open',
    empty: 'open',
  }),
);

const NUMBERS = [
  'zero',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
  'thirteen',
  'fourteen',
  'fifteen',
];
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** Words that card lists misspell, none of them a slip away from another word of the game. */
const OFTEN_MISSPELT =
  `another attack battle beginning blast boost bottom break cannot charge choose damage discard during
  greater number opponent opponent's placed rear-guard retire return reveal search separate shuffle until vanguard`.split(
    /\s+/,
  );
const OTHER_WORDS = new Set(['last', 'place', 'chose', 'change']);

/** One letter added, dropped, or swapped with its neighbour. */
function isSlip(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false;
  let same = 0;
  while (same < word.length && typed[same] === word[same]) same++;
  const [a, b] = [typed.slice(same), word.slice(same)];
  return a.slice(1) === b || b.slice(1) === a || (a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2));
}

function respell(word: string): string {
  const usual = SPELLINGS.get(word);
  if (usual) return usual;
  if (word.length < 4 || OTHER_WORDS.has(word) || OFTEN_MISSPELT.includes(word.replace(/(?:'s?|[sd])$/, '')))
    return word;
  return OFTEN_MISSPELT.find((known) => known === word || isSlip(word, known)) ?? word;
}

function keywordOf(printed: string): string {
  const [, first, second = ''] = /^(counter|soul|limit)[-_ ]*(.+)$/.exec(printed) ?? [];
  return SHORT_KEYWORDS.get(printed) ?? `${first}-${respell(second)}`;
}

function zoneOf(printed: string): string {
  return `(${printed
    .trim()
    .toLowerCase()
    .replace(/ ?zone/, '')
    .replace(/^[vrg]$/, '$&c')})`;
}

const HEADING_END = /^(?:[:;]|auto|act|\(\w+\))$/;
const QUOTED_ABILITY = /"\s?(?=\[(?:auto|act|cont)\]|own\()/iy;
const QUOTED_NAME = /"([^"]{1,80}(?:"[^" ,.][^"]{0,30}"[^"]{0,30})?)"/y;
const PLAIN_NAME = /"([^"]{1,80})"/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** A quoted ability is set between `{` and `}`; other quoted text is one `name` token. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  let afterComma = false;
  let quoted = 0;
  let openBrackets = 0;
  const add = (type: Token['type'], value: string): void => {
    tokens.push({ type, text: value, afterComma, at });
    afterComma = false;
  };

  const readQuote = (): number => {
    if (matchAt(QUOTED_ABILITY, text, at)) {
      quoted++;
      add('word', '{');
      return 1;
    }
    const opens = quoted === 0 || (text[at - 1] === ' ' && /\w/.test(text[at + 1] ?? ''));
    const name = opens ? matchAt(PLAIN_NAME, text, at) : null;
    if (!name) {
      quoted = Math.max(0, quoted - 1);
      add('word', '}');
      return 1;
    }
    // A name may hold quotes of its own, as in "Captain "Lucky" Finn".
    const full = name[1]?.endsWith(' ') ? (matchAt(QUOTED_NAME, text, at) ?? name) : name;
    add('name', (full[1] ?? '').trim().replace(/,$/, ''));
    return full[0].length;
  };

  const readWord = (word: string): void => {
    const number = NUMBERS.includes(word) ? NUMBERS.indexOf(word) : ORDINALS.indexOf(word) + 1 || null;
    if (number !== null) add('number', String(number));
    else for (const part of respell(word).split(' ')) add('word', part);
  };

  while (at < text.length) {
    if (text[at] === '"') {
      at += readQuote();
      continue;
    }
    const match = matchAt(PIECES, text, at);
    if (!match?.groups) break;
    const { kin, icon, label, keyword, closed, amount, bracketed, zones, circles, slash, number, word, mark } =
      match.groups;
    let length = match[0].length;
    if (kin) add('kin', kin.trim());
    else if (icon) add('word', icon.toLowerCase());
    else if (label) readWord(label.toLowerCase());
    else if (keyword) {
      // The brackets of "[Soul-Charge 1]" are the icon's own; those of "[Soul-Blast 1 & ...]" hold a cost.
      const name = keywordOf(keyword.toLowerCase());
      const opened = match[0].startsWith('[') && !closed;
      const isCost = openBrackets === 0 && name.endsWith('blast') && HEADING_END.test(tokens.at(-1)?.text ?? ':');
      if (opened && !isCost && text[at + length] === ']') length++;
      else if (opened) {
        openBrackets++;
        add('word', '[');
      }
      add('word', name);
      add('number', amount ?? bracketed ?? '');
    } else if (zones ?? circles) {
      (zones ?? circles ?? '').split(/[/,・]/).forEach((each, index) => {
        if (index > 0) add('word', 'or');
        add('word', zoneOf(each));
      });
      if (slash) add('word', 'or');
    } else if (number) add('number', number.replace(/[, ]/, ''));
    else if (word) readWord(word.toLowerCase().replace(/^rear[- ]+/, 'rear-'));
    else if (mark === ',' || (mark === ';' && tokens.some((token) => token.text === ':'))) afterComma = true;
    else if (mark) {
      if (mark === '[') openBrackets++;
      if (mark === ']') openBrackets = Math.max(0, openBrackets - 1);
      add('word', mark === '{' || mark === '}' ? `stray ${mark}` : mark);
    }
    at += length;
  }
  return tokens;
}
