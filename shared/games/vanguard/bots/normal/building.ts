// The normal bot's ride and main phases: build columns that can hit, and keep shields in hand.

import type { Decision } from '../../../../engine/game';
import { best } from '../../../../engine/value';
import { flatten, type Effect } from '../../ability';
import { isFront, partnerOf, type Circle } from '../../circles';
import { abilitiesOf } from '../../library';
import type { Vanguard } from '../../state';
import type { Answer, Face } from '../../types';
import { fieldWorth, locate, MOST_PLAYS, type Table } from '../table';

function vanguardWorth(face: Face): number {
  const own = abilitiesOf(face).filter((ability) => ability.kind !== 'manual' && ability.zones.includes('vanguard'));
  return face.power / 1000 + own.length - (face.sentinel ? 5 : 0);
}

export function chooseRide(table: Table, { options }: Decision<Vanguard>): Answer {
  const score = (answer: Answer): number => {
    const face = answer.kind === 'ride' ? table.held(answer.card) : undefined;
    if (!face) return 0;
    return face.grade > table.grade ? vanguardWorth(face) + 10 : -1;
  };
  return best(options, ({ answer }) => score(answer))?.answer ?? { kind: 'pass' };
}

/** How much a card would add on a circle; nothing or less means that it is better elsewhere or in hand. */
export function callWorth(table: Table, face: Face, circle: Circle): number {
  const { me, foe, view, faceOf } = table;
  const occupant = me.circles[circle];
  const partner = me.circles[partnerOf(circle)];
  const wall = foe.circles.vanguard?.power.total ?? 0;
  let worth: number;
  if (isFront(circle)) {
    const column = face.power + (partner && faceOf(partner).grade <= 1 ? partner.power.total : 0);
    worth = column >= wall && view.turn > 1 ? fieldWorth(face) + (face.grade >= 2 ? 6 : -4) + (partner ? 1 : 0) : 0;
  } else worth = face.grade <= 1 && partner ? fieldWorth(face) + (circle === 'back-center' ? 2 : 0) : 0;
  return occupant ? worth - fieldWorth(faceOf(occupant)) - 12 : worth;
}

function callScore(table: Table, face: Face, circle: Circle): number {
  const { me, foe } = table;
  if (face.sentinel) return 0;
  const finishing = foe.damage.length >= 5;
  const spare = me.hand.length - (me.damage.length >= 4 && !finishing ? 3 : 1);
  if (face.shield !== null && (spare <= 0 || (face.grade === 0 && spare < 4 && !finishing))) return 0;
  return callWorth(table, face, circle);
}

/** A unit moves only towards the row that it belongs in, so it never moves back. */
function moveScore(table: Table, handle: string, to: Circle): number {
  const { me, faceOf, grade } = table;
  const found = locate(me, handle);
  if (!found) return 0;
  const other = me.circles[to];
  const boosts = faceOf(found.unit).grade <= 1;
  if (isFront(to)) return !boosts && (!other || faceOf(other).grade <= 1) ? 30 : 0;
  const replacement = me.hand.some((card) => faceOf(card).grade >= 2 && faceOf(card).grade <= grade);
  return boosts && !other && replacement ? 30 : 0;
}

function effectScore(table: Table, effect: Effect): number {
  const open = Object.values(table.me.circles).includes(null);
  if (effect.kind === 'call') return open ? 20 : 0;
  if (effect.kind === 'draw') return table.me.deck > 8 ? 10 : -100;
  if (effect.kind === 'ride' || effect.kind === 'retire') return 25;
  if (effect.kind === 'move') return effect.to === 'hand' ? 10 : 0;
  if (effect.kind !== 'grant' || table.view.turn === 1) return 0;
  return effect.grant.kind === 'stat' && effect.grant.stat === 'power' && effect.grant.amount < 3000 ? 0 : 2;
}

function activateScore(table: Table, handle: string, index: number): number {
  const { me, faceOf } = table;
  const found = locate(me, handle);
  const card = found?.unit ?? [...me.hand, ...me.soul, ...me.drop].find((each) => each.handle === handle);
  const ability = card && abilitiesOf(faceOf(card))[index];
  if (ability?.kind !== 'act') return 0;
  const effects = flatten(ability.effects);
  // A unit that rests for an ability gives up its attack or boost; one bonus a turn is enough.
  const rests = ability.cost.some(({ kind }) => kind === 'turn') && table.view.turn > 1;
  const boosted =
    found?.unit.notes.some((note) => note.startsWith('Has ')) ||
    found?.unit.power.parts.some(({ reason }) => reason === (card && faceOf(card).name));
  if ((rests && !effects.some(({ kind }) => kind === 'call')) || boosted) return 0;
  return Math.max(
    0,
    effects.reduce((total, effect) => total + effectScore(table, effect), 0),
  );
}

export function chooseMain(table: Table, { options, detail }: Decision<Vanguard>): Answer {
  const idle = detail.kind === 'main' ? (detail.idle ?? []) : [];
  const score = (answer: Answer): number => {
    if (answer.kind === 'move') return moveScore(table, answer.card, answer.circle);
    if (answer.kind === 'activate') return activateScore(table, answer.card, answer.ability);
    const face = answer.kind === 'call' ? table.held(answer.card) : undefined;
    return face && answer.kind === 'call' ? callScore(table, face, answer.circle) : 0;
  };
  const choice = best(
    options.filter((_, index) => !idle.includes(index)),
    ({ answer }) => score(answer),
  );
  return choice && score(choice.answer) > 0 && table.view.plays < MOST_PLAYS ? choice.answer : { kind: 'pass' };
}
