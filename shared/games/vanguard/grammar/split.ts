// Cuts a card's text into abilities. Pools often lose the line break between two, so a heading starts one as well.

const HEADING = /\[(?:AUTO|ACT|CONT)\]/iy;
const DECK_REMINDER = /^\(?you (?:may|can) only have up to (?:four|4) [^()]{1,60} in (?:a|your|the) deck\.?\)?\.?$/i;
/** A heading after one of these is quoted or mentioned, not the start of an ability. */
const MENTION = /(?:[\sa-z]"|\bwith|\ban?)\s?$/i;

function tidy(text: string): string {
  return text
    .replace(/[《〈«≪]|&lt;/g, '<')
    .replace(/[》〉»≫]|&gt;/g, '>')
    .replace(/&quot;/g, '"')
    .replace(/&amp;/g, '&')
    .replace(/&#0?39;/g, "'")
    .replace(/&nbsp;/g, ' ')
    .replace(/[‘’`´]/g, "'")
    .normalize('NFKC')
    .replace(/[“”„「」『』]|''/g, '"')
    .replace(/。/g, '.')
    .replace(/、/g, ',')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .replace(/[‐‑–—―−]/g, '-')
    .replace(/【/g, '[')
    .replace(/】/g, ']')
    .replace(/<br ?\/?>|\r\n?/gi, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\[ ?(\w[\w -]{0,20}\w) ?\]/g, '[$1]')
    .replace(/^ ?[[(]?(AUTO|ACT|CONT)(?:[\])]|(?= ?[[(:]))/gm, '[$1]');
}

export function splitAbilities(text: string): string[] {
  const whole = tidy(text);
  const parts: string[] = [];
  let start = 0;
  for (let at = whole.indexOf('['); at >= 0; at = whole.indexOf('[', at + 1)) {
    HEADING.lastIndex = at;
    if (!HEADING.test(whole) || MENTION.test(whole.slice(Math.max(start, at - 6), at).replace(/\n/g, '.'))) continue;
    parts.push(whole.slice(start, at));
    start = at;
  }
  parts.push(whole.slice(start));
  // A line with no heading continues the ability above it, so that no clause is parted from its ability.
  return parts.map(withoutDeckReminder).filter((part) => part !== '' && part !== '-');
}

function withoutDeckReminder(part: string): string {
  const lines = part.split('\n').map((line) => line.trim());
  return lines.filter((line) => line !== '' && !DECK_REMINDER.test(line)).join(' ');
}
