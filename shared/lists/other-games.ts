// What gives away a list of names that is meant for another game, where no column or field could.
import { type Source, Unreadable } from '../engine/list-rules';

const SIGNS = {
  'an army list': /^== ?\(warlord\)|^=== ?first blood ?===|^.{0,80}\[\d{1,5} ?\/ ?\d{3,5}\] ?$/im,
  'a deck with grades':
    /^\W{0,4}(?:\d{1,2} )?(?:grade ?\d|triggers?)[\W\d]{0,9}$|\((?:FV|starter vanguard)\)|\b(?:BT|TD|EB)\d\d[-/]\d{3}/im,
};

/** `own` is the kind of list that this game's are, if it is one of these. */
export function refuseOtherGames({ name, text }: Source, title: string, own?: keyof typeof SIGNS): void {
  const [other] = Object.entries(SIGNS).find(([kind, sign]) => kind !== own && sign.test(text.slice(0, 4000))) ?? [];
  if (other) throw new Unreadable(`${name} looks like ${other}, for another game than ${title}.`);
}
