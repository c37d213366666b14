// The exact odds of one card's attacks on another, in the open. A forecast asks for them thousands of times.
import { altered } from '../../../../engine/value';
import { attackOdds, type Odds, spellOdds, spellRange, spellsOf, volleyRange } from '../../queries';
import { readiness } from '../../round/actions';
import { type Board, INCH, type Warrior } from '../../types';

export type Blow = Pick<Odds, 'wounds' | 'expectedWounds'>;

export interface Blows {
  /** Inspired, as a Charge or the first Action leaves it. */
  clash: Blow;
  /** A Volley, or failing that a Spell. Null where it has neither. */
  shot: Blow | null;
  aimedShot: Blow | null;
  range: number;
}

export type BlowTable = (attacker: Warrior, target: Warrior) => Blows;

function blowsOf(open: Board, attacker: Warrior, target: Warrior): Blows {
  const off = (gap: number): Warrior =>
    altered(attacker, { at: { x: target.at.x + target.radius + attacker.radius + gap, y: target.at.y } });
  const after = (action: 'aim' | 'inspire'): Board => ({ ...open, effects: [readiness(attacker, action)] });
  const clash = attackOdds(after('inspire'), off(0), target, 'clash');
  const [afar, range] = [off(2 * INCH), volleyRange(open, attacker)];
  if (range > 0) {
    const shot = attackOdds(open, afar, target, 'volley');
    return { clash, shot, aimedShot: attackOdds(after('aim'), afar, target, 'volley'), range };
  }
  for (const spell of spellsOf(open, attacker)) {
    const shot = spell.kind === 'incantation' ? null : spellOdds(open, afar, target, spell);
    if (shot) return { clash, shot, aimedShot: shot, range: spellRange(open, attacker, spell) };
  }
  return { clash, shot: null, aimedShot: null, range };
}

/** It works each pair of cards out once. */
export function blowTable(board: Board): BlowTable {
  const open: Board = { ...board, terrain: [], warriors: [], effects: [], abilities: [], duels: [] };
  const known = new Map<number, Blows>();
  const kindOf = ({ card, injured }: Warrior): number => 2 * (card + 1) + Number(injured);
  const kinds = 2 * (board.fixed.cards.length + 1);
  return (attacker, target) => {
    const key = kindOf(attacker) * kinds + kindOf(target);
    let blows = known.get(key);
    if (!blows) known.set(key, (blows = blowsOf(open, attacker, target)));
    return blows;
  };
}
