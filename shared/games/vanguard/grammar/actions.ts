// Single instructions: "retire it", "draw a card", "search your deck for ...". Costs are made of these too.

import type { Area, Destination, Effect, Group, Pick, Side, Subject } from '../ability';
import type { Cursor } from './cursor';
import { granting, predicates } from './grants';
import { description, oneCard, picks, subject, topCards } from './groups';
import { owner, place } from './places';

type Reader = (cursor: Cursor) => Effect[] | null;

const CHOSEN: Subject = { kind: 'chosen' };
const AGREEING = 'chooses|discards|draws|puts|returns|retires|reveals|shuffles|binds|rests|stands|turns|rides';
const PILES: Partial<Record<Area, Destination>> = {
  hand: 'hand',
  soul: 'soul',
  drop: 'drop',
  damage: 'damage',
  bind: 'bind',
  deck: 'deck-top',
};

function isField({ area }: Group): boolean {
  return ['unit', 'vanguard', 'rear-guard', 'guardian'].includes(area);
}

/** A card never enters the other player's zones, so text that says it does is not compiled. */
function canGoTo(cursor: Cursor, target: Subject, side: Side): boolean {
  const whose = target.kind === 'chosen' ? cursor.scope.whose : sideOf(target);
  return side === 'any' || whose === 'any' || whose === side;
}

function sideOf(target: Subject): Side {
  if (target.kind === 'all') return target.group.side;
  if (target.kind === 'top') return target.side;
  return target.kind === 'self' ? 'you' : 'any';
}

function choice(cursor: Cursor, chosen: Pick[], random = false): Effect[] | null {
  const by = cursor.scope.actor;
  const unseen = ({ group }: Pick): boolean => ['hand', 'deck'].includes(group.area) && group.side !== by && !random;
  if (chosen.some((each) => each.group.area === 'anywhere' || unseen(each))) return null;
  cursor.scope.it = cursor.scope.that = CHOSEN;
  cursor.scope.fielded = chosen.every(({ group }) => isField(group));
  cursor.scope.whose =
    chosen.reduce<Side | null>((side, { group }) => (side && side !== group.side ? 'any' : group.side), null) ?? 'any';
  // This choice replaces the cards that "the same name as that card" points at.
  for (const { group } of chosen) if (group.sameNameAs?.kind === 'chosen') group.sameNameAs = { kind: 'earlier' };
  return [random ? { kind: 'choose', by, picks: chosen, random } : { kind: 'choose', by, picks: chosen }];
}

/** Reads picks whose place may go without saying, as in "discard a card". */
function choiceIn(cursor: Cursor, area: Area): Effect[] | null {
  const chosen = picks(cursor);
  if (!chosen) return null;
  for (const { group } of chosen) {
    if (![area, 'anywhere', 'unit'].includes(group.area) || ![cursor.scope.actor, 'any'].includes(group.side))
      return null;
    Object.assign(group, { side: cursor.scope.actor, area });
  }
  return choice(cursor, chosen);
}

function theVanguard(cursor: Cursor): Pick[] | null {
  const group = oneCard(cursor);
  return group?.area === 'vanguard' ? [{ group, min: 1, max: 1 }] : null;
}

const choose: Reader = (cursor) => {
  if (!cursor.eat('choose|chooses')) return null;
  const blind = cursor.attempt(() => {
    const where = cursor.eat('a|1 card at random from') ? place(cursor) : null;
    return where && [{ group: where, min: 1, max: 1 }];
  });
  const chosen = blind ?? cursor.attempt(picks) ?? theVanguard(cursor);
  return chosen && choice(cursor, chosen, blind !== null || cursor.eat('at random'));
};

const search: Reader = (cursor) => {
  if (cursor.eat('search your deck for')) return choiceIn(cursor, 'deck');
  return cursor.scope.looked && cursor.eat('search for', 'search among them for') ? choiceIn(cursor, 'looked') : null;
};

const look: Reader = (cursor) => {
  const top = cursor.eat('look at up? to?') ? topCards(cursor) : null;
  if (top?.side !== 'you') return null;
  cursor.scope.looked = true;
  cursor.scope.whose = 'you';
  cursor.scope.fielded = false;
  cursor.scope.it = cursor.scope.that = CHOSEN;
  return [{ kind: 'look', count: top.count }];
};

/** The object of a verb, which "it" then means. A counted one ("retire one of your rear-guards") is chosen first. */
function actOn(cursor: Cursor, finish: (target: Subject) => Effect | null): Effect[] | null {
  const known = cursor.attempt(subject);
  const counted = known ? null : picks(cursor);
  const before = known ? [] : counted && choice(cursor, counted);
  const effect = before && finish(known ?? CHOSEN);
  if (!effect) return null;
  // Acting on a pile's cards makes them the chosen ones.
  if (known?.kind === 'top' || known?.kind === 'all') {
    cursor.scope.it = cursor.scope.that = CHOSEN;
    cursor.scope.whose = sideOf(known);
    cursor.scope.fielded = known.kind === 'all' && isField(known.group);
  } else if (known) cursor.scope.it = known;
  if (effect.kind === 'call' || effect.kind === 'ride') {
    cursor.scope.fielded = true;
    cursor.scope.that = cursor.scope.it;
  }
  return [...before, effect];
}

function destination(cursor: Cursor, target: Subject): Effect | null {
  const faceDown = cursor.eat('face down');
  if (!cursor.eat('into|to|in|on|onto|at')) return null;
  if (!faceDown && cursor.eat('the? top or at|on? the? bottom of your|the deck'))
    return { kind: 'top-or-bottom', subject: target };
  const end = cursor.oneOf<Destination>({ 'the? top of': 'deck-top', 'the? bottom of': 'deck-bottom' });
  const where = place(cursor);
  const pile = where && PILES[where.area];
  if (!pile || (end && pile !== 'deck-top') || (faceDown && pile !== 'damage')) return null;
  if (!canGoTo(cursor, target, where.side)) return null;
  const effect: Effect = { kind: 'move', subject: target, to: end ?? pile };
  if (pile === 'damage' && (faceDown || cursor.eat('face down'))) effect.faceDown = true;
  if (pile === 'damage') cursor.eat('face up');
  if (end && cursor.eat('in any order')) effect.ordered = true;
  return effect;
}

function calling(cursor: Cursor, target: Subject): Effect | null {
  const effect: Effect = { kind: 'call', subject: target };
  if (!canGoTo(cursor, target, 'you') || !cursor.eat('to|on|onto a|your? separate|different?')) return null;
  if (cursor.eat('open')) effect.open = true;
  if (!cursor.eat('(rc)', 'rear-guard circle|circles')) return null;
  if (cursor.eat('in the same column as this unit')) effect.sameColumn = true;
  const row = cursor.oneOf({ 'in the|your front row': 'front', 'in the|your back row': 'back' } as const);
  if (row) effect.row = row;
  if (cursor.eat('as|at rest')) effect.rested = true;
  return effect;
}

const VERBS: Record<string, (cursor: Cursor, target: Subject) => Effect | null> = {
  'put|puts|return|returns|add|send': destination,
  call: calling,
  'ride|rides': (cursor, target) => {
    cursor.eat('as stand');
    return canGoTo(cursor, target, cursor.scope.actor) ? { kind: 'ride', subject: target } : null;
  },
  'retire|retires': (_, target) => ({ kind: 'retire', subject: target }),
  'discard|discards|heal': (_, target) => ({ kind: 'move', subject: target, to: 'drop' }),
  'bind|binds': (cursor, target) => {
    const faceDown = cursor.eat('face down');
    cursor.eat('face up');
    return faceDown
      ? { kind: 'move', subject: target, to: 'bind', faceDown }
      : { kind: 'move', subject: target, to: 'bind' };
  },
  'reveal|reveals': (cursor, target) => {
    cursor.eat('to your|the opponent');
    return { kind: 'reveal', subject: target };
  },
  'stand|stands': (_, target) => ({ kind: 'turn', subject: target, rested: false }),
  'rest|rests': (_, target) => ({ kind: 'turn', subject: target, rested: true }),
  'turn|turns': (cursor, target) => {
    cursor.eat('from face up|down to');
    const face = cursor.oneOf({ 'face up': 'up', 'face down': 'down' });
    return face ? { kind: 'flip', subject: target, faceDown: face === 'down' } : null;
  },
};

const verb: Reader = (cursor) => {
  const finish = cursor.oneOf(VERBS);
  return finish && actOn(cursor, (target) => finish(cursor, target));
};

const discard: Reader = (cursor) => {
  if (cursor.eat('discard your entire|whole? hand'))
    return [{ kind: 'move', subject: { kind: 'all', group: { side: 'you', area: 'hand' } }, to: 'drop' }];
  const chosen = cursor.eat('discard|discards') ? choiceIn(cursor, 'hand') : null;
  return chosen && [...chosen, { kind: 'move', subject: CHOSEN, to: 'drop' }];
};

const draw: Reader = (cursor) => {
  if (!cursor.eat('draw|draws')) return null;
  const upTo = cursor.eat('up to');
  const count = cursor.eat('a') ? 1 : cursor.number();
  if (count === null || count > 50 || !cursor.eat('card')) return null;
  const side = cursor.scope.actor;
  return [upTo ? { kind: 'draw', side, count, upTo } : { kind: 'draw', side, count }];
};

const eachDraws: Reader = (cursor) => {
  if (!cursor.eat('each player', 'all players', 'both players')) return null;
  const optional = cursor.eat('may');
  const [own] = draw(cursor) ?? [];
  if (own?.kind !== 'draw') return null;
  const each = optional && own.count === 1 ? { ...own, upTo: true as const } : own;
  return optional && own.count > 1 ? null : [each, { ...each, side: 'opponent' }];
};

/** "Each player chooses a card, and discards it": read once for each, you first. */
const eachPlayer: Reader = (cursor) => {
  if (!cursor.eat('each player')) return null;
  const start = cursor.at;
  const effects: Effect[] = [];
  for (const side of ['you', 'opponent'] as const) {
    cursor.at = start;
    cursor.scope.actor = cursor.scope.third = side;
    while (cursor.sees(`and? ${AGREEING}`)) {
      cursor.eat('and');
      const next = cursor.first(ACTIONS);
      if (!next) return null;
      effects.push(...next);
    }
  }
  cursor.scope.it = cursor.scope.that = null;
  return effects.length > 0 ? effects : null;
};

const shuffle: Reader = (cursor) => {
  if (!cursor.eat('shuffle|shuffles')) return null;
  const side = cursor.eat('the|that') ? cursor.scope.actor : owner(cursor);
  return side && side !== 'any' && cursor.eat('deck afterwards|afterward?') ? [{ kind: 'shuffle', side }] : null;
};

const shuffleIn: Reader = (cursor) => {
  const moved = cursor.eat('shuffle') ? actOn(cursor, (target) => destination(cursor, target)) : null;
  const last = moved?.at(-1);
  if (!moved || last?.kind !== 'move' || last.to !== 'deck-top') return null;
  const side = last.subject.kind === 'chosen' ? cursor.scope.whose : sideOf(last.subject);
  return side === 'any' ? null : [...moved, { kind: 'shuffle', side }];
};

const blast: Reader = (cursor) => {
  const name = cursor.oneOf({
    'counter-blast': 'counter',
    'soul-blast': 'soul',
    'soul-charge': 'charge',
    'counter-charge': 'recharge',
  });
  const count = cursor.number();
  if (!name || count === null || cursor.scope.actor !== 'you') return null;
  // These keywords pick cards of their own, so an earlier "that unit" is out of reach after them.
  cursor.scope.it = cursor.scope.it?.kind === 'chosen' ? null : cursor.scope.it;
  cursor.scope.that = cursor.scope.that?.kind === 'chosen' ? null : cursor.scope.that;
  if (name === 'charge') return [{ kind: 'move', subject: { kind: 'top', side: 'you', count }, to: 'soul' }];
  const faceDown = name === 'counter';
  // "Counter-Blast 2-<<Clan>>" takes only such cards.
  const only = cursor.eat('-') ? description(cursor) : {};
  if (!only || ('area' in only && only.area !== 'anywhere')) return null;
  const group: Group =
    name === 'soul'
      ? { ...only, side: 'you', area: 'soul' }
      : { ...only, side: 'you', area: 'damage', faceDown: !faceDown };
  return [
    { kind: 'choose', by: 'you', picks: [{ group, min: count, max: count }] },
    name === 'soul' ? { kind: 'move', subject: CHOSEN, to: 'drop' } : { kind: 'flip', subject: CHOSEN, faceDown },
  ];
};

const grant: Reader = (cursor) => {
  cursor.eat('have');
  // "One of your units gets ..." chooses it first.
  const chosen = cursor.attempt(picks);
  const effects = chosen ? choice(cursor, chosen) : [];
  const granted = effects && (chosen ? predicates(cursor, CHOSEN) : granting(cursor));
  if (!effects || !granted) return null;
  for (const each of granted) {
    const until = each.until ?? cursor.scope.until;
    if (!until) return null;
    effects.push({ kind: 'grant', subject: each.subject, grant: each.grant, until });
  }
  return effects;
};

const rule: Reader = (cursor) => {
  const { that } = cursor.scope;
  if (that && cursor.eat('exchange its? position with this unit')) return [{ kind: 'exchange', subject: that }];
  return cursor.oneOf<Effect[]>({
    'you cannot normal ride during that|this ride phase': [{ kind: 'no-normal-ride' }],
    'this ability cannot be used for the rest of that|this|the turn': [{ kind: 'exhaust' }],
  });
};

const ACTIONS: Reader[] = [
  choose,
  search,
  look,
  blast,
  draw,
  eachDraws,
  eachPlayer,
  shuffle,
  shuffleIn,
  discard,
  verb,
  grant,
  rule,
];

/** "Draw a card for each ...". Only what takes from the top of a deck is the same done once or many times over. */
function repeated(cursor: Cursor, effects: Effect[]): Effect[] | null {
  const per = description(cursor, true);
  const plain = effects.every((each) => each.kind === 'draw' || (each.kind === 'move' && each.subject.kind === 'top'));
  cursor.scope.it = cursor.scope.that = null;
  return plain && per && per.area !== 'anywhere' ? [{ kind: 'repeat', per, effects }] : null;
}

export function action(cursor: Cursor): Effect[] | null {
  // The opponent goes on acting while the verbs agree: "your opponent chooses a card, and discards it".
  if (cursor.sees(`your opponent ${AGREEING}`) && cursor.eat('your opponent')) cursor.scope.actor = 'opponent';
  else if (!cursor.sees(AGREEING)) cursor.scope.actor = 'you';
  const effects = cursor.first(ACTIONS);
  return effects && cursor.eat('for each of?') ? repeated(cursor, effects) : effects;
}
