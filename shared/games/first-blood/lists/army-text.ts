// The army builder's text, and lists typed by hand: names and counts, without stats.
import { type Source, Unreadable } from '../../../engine/list-rules';
import { sum } from '../../../engine/value';
import { nameKey } from '../../../lists/names';
import { refuseOtherGames } from '../../../lists/other-games';
import type { Listing, Row } from './columns';

const LONGEST_LINE = 400;
const BANNER = /^={3,}(.*?)=*$/;
const TITLE = /^(.*?)\[ ?(\d+) ?\/ ?(\d+) ?(?:pts|points)? ?\]$/i;
const BULLET = /^(?:==|[*•·\-–—]) ?/;
const ROLE_TAG = /^\((?:warlord|hero|character|monster|mainstay|restricted)\) ?/i;
const PRICE = / ?(?:\[(\d+) ?(?:pts|points)?\]|(?:\(|[-–—=,] ?|(?<= ))(\d+) ?(?:pts|points)\)?)$/i;
const COUNTS = [
  /^[x×]?(?<count>\d+)(?: ?[x×]?[,;]? |[x×,;])(?<name>.+)$/i,
  /^(?<name>.+?) ?\([x×]?(?<count>\d+)(?: models| warriors)?\)$/i,
  /^(?<name>.+?)(?: [x×]|[,;]| [-–—]) ?(?<count>\d+)$/i,
];
const DECK_SIZE = 30;

function readLine(text: string, line: number): Row {
  const [head = '', ...options] = text
    .replace(BULLET, '')
    .replace(ROLE_TAG, '')
    .replace(/: ?(\d+)$/, ' x$1')
    .split(':');
  const price = PRICE.exec(head.trim());
  const label = head.trim().replace(PRICE, '');
  const parts = COUNTS.map((pattern) => pattern.exec(label)?.groups).find(Boolean);
  return {
    line,
    cells: { name: parts?.name ?? label, count: parts?.count, upgrades: options.join(':').trim() || undefined },
    ...(price && { statedPoints: Number(price[1] ?? price[2]) }),
  };
}

/** Many small counts make a deck of cards, and no warband. */
function looksLikeDeck(rows: readonly Row[]): boolean {
  const counts = rows.map(({ cells }) => Number(cells.count ?? 0));
  return counts.every((count) => count <= 4) && sum(counts, (count) => count) >= DECK_SIZE;
}

export function readArmyText(source: Source): Listing {
  const listing: Listing = { counted: true, rows: [], problems: [], notes: [] };
  const lines = source.text
    .split('\n')
    .map((text, index) => ({
      line: index + 1,
      text: text
        .replace(/\t(?=\d+$)/, ' x')
        .replace(/\s+/g, ' ')
        .trim(),
    }))
    .filter(({ text }) => nameKey(text) !== '' && !/^(#|\/\/)/.test(text));
  const isEntry = (text: string): boolean =>
    !BANNER.test(text) && (BULLET.test(text) || PRICE.test(text) || COUNTS.some((pattern) => pattern.test(text)));
  const tooLong = lines.find(({ text }) => text.length > LONGEST_LINE);
  if (tooLong)
    throw new Unreadable(`${source.name}, line ${tooLong.line}: this is too long to be a line of a warband.`);

  const exported = lines.some(({ text }) => TITLE.test(text) || text.startsWith('=='));
  if (!exported) refuseOtherGames(source, 'First Blood', 'an army list');
  const firstEntry = exported ? lines.findIndex(({ text }) => isEntry(text)) : 0;
  for (const [index, { line, text }] of lines.entries()) {
    const title = TITLE.exec(text);
    if (title) Object.assign(listing, { name: title[1]?.trim(), limit: Number(title[3]) });
    else if (BANNER.test(text)) continue;
    else if (index >= firstEntry)
      listing.rows.push({ ...readLine(text, line), opening: index === 0 && !isEntry(text) });
    else if (listing.limit !== undefined && listing.faction === undefined) listing.faction = text;
    else listing.notes.push({ line, message: `"${text}" was taken for a heading.` });
  }
  if (!exported && looksLikeDeck(listing.rows)) {
    throw new Unreadable(`${source.name} looks like a deck for a card game, not a First Blood warband.`);
  }
  return { ...listing, unmarked: !exported && !lines.some(({ text }) => isEntry(text)) };
}
