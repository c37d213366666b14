// What one viewer sees, built field by field.

import type { Seat, Viewer } from '../../engine/game';
import type { Grant, Trait } from './ability';
import { CIRCLES, type Circle } from './circles';
import { faceOf } from './library';
import { standing } from './rules/battle';
import { boosterOf, inForce, valueOf, type InForce } from './rules/values';
import {
  cardOf,
  faceKey,
  handleOf,
  isHidden,
  pieceAt,
  pileOf,
  playerAt,
  unitOn,
  type Piece,
  type State,
} from './state';
import type { BattleView, CardRef, Face, PlayerView, UnitView, View } from './types';

const TRAIT_NOTES: Record<Trait, string> = {
  boost: 'Boost',
  intercept: 'Intercept',
  'twin-drive': 'Twin Drive',
  sentinel: 'Sentinel',
  restraint: 'Restraint',
  lord: 'Lord',
  'cannot-attack': 'Cannot attack',
  'cannot-attack-vanguard': 'Cannot attack a vanguard',
  'cannot-attack-rear-guard': 'Cannot attack a rear-guard',
  'cannot-be-attacked': 'Cannot be attacked',
  'cannot-be-boosted': 'Cannot be boosted',
  'cannot-be-hit': 'Cannot be hit',
  'cannot-be-retired': 'Cannot be retired by effects',
  'cannot-intercept': 'Cannot intercept',
  'cannot-stand': 'Cannot stand in its next Stand Phase',
  'attacks-back-row': 'May attack the back row of its column',
};

/** A bonus has no note: it shows among the parts of its value. */
export function noteOf(grant: Grant): string | null {
  if (grant.kind === 'has') return TRAIT_NOTES[grant.trait];
  if (grant.kind === 'loses') return `Has lost ${TRAIT_NOTES[grant.trait]}`;
  if (grant.kind === 'ability') return `Has gained: ${grant.ability.text}`;
  if (grant.kind === 'cannot-boost') return 'Its boosting is limited';
  return grant.kind === 'bars-guard' ? 'Some cards cannot guard against it' : null;
}

export function notesOn(piece: Piece, force: InForce[]): string[] {
  const notes: string[] = [];
  for (const { id, grant } of force) {
    const note = id === piece.id && noteOf(grant);
    if (note && !notes.includes(note)) notes.push(note);
  }
  return notes.filter((note) => !notes.includes(`Has lost ${note}`));
}

function playerView(state: State, seat: Seat, owns: boolean, force: InForce[]): PlayerView {
  const ref = (piece: Piece): CardRef => ({
    handle: handleOf(piece),
    face: owns || !isHidden(piece) ? faceKey(state, piece.def) : null,
  });
  const unit = (circle: Circle): UnitView | null => {
    const piece = unitOn(state, seat, circle);
    if (!piece) return null;
    const { handle, face } = ref(piece);
    if (!face)
      return {
        handle,
        face,
        rested: false,
        power: { total: 0, parts: [] },
        critical: { total: 0, parts: [] },
        notes: [],
      };
    return {
      handle,
      face,
      rested: piece.rested,
      power: valueOf(state, piece, 'power', force),
      critical: valueOf(state, piece, 'critical', force),
      notes: notesOn(piece, force),
    };
  };
  const circles = {} as PlayerView['circles'];
  for (const circle of CIRCLES) circles[circle] = unit(circle);
  const vanguard = unitOn(state, seat, 'vanguard');
  return {
    clan: vanguard && circles.vanguard?.face ? cardOf(state, vanguard).clan : null,
    deck: playerAt(state, seat).piles.deck.length,
    hand: pileOf(state, seat, 'hand').map(ref),
    circles,
    soul: pileOf(state, seat, 'soul').map(ref),
    drop: pileOf(state, seat, 'drop').map(ref),
    damage: pileOf(state, seat, 'damage').map((piece) => ({ ...ref(piece), faceDown: piece.faceDown })),
    guardian: pileOf(state, seat, 'guardian').map((piece) => ({
      ...ref(piece),
      shield: valueOf(state, piece, 'shield', force),
    })),
    trigger: pileOf(state, seat, 'trigger').map(ref),
    bind: pileOf(state, seat, 'bind').map(ref),
  };
}

function battleView(state: State, force: InForce[]): BattleView | null {
  const { battle } = state;
  if (!battle) return null;
  const { attacker, target, attack, power, shield, needed, nullified, drives } = standing(state, battle, force);
  const booster = boosterOf(state, pieceAt(state, battle.attacker.id));
  return {
    step: battle.step,
    seat: state.active,
    attacker: attacker?.handle ?? 'gone',
    from: battle.from,
    booster: booster?.handle ?? null,
    target: target?.handle ?? 'gone',
    to: battle.to,
    attack,
    power,
    shield,
    needed,
    nullified,
    drives: battle.step === 'damage' || battle.step === 'close' ? 0 : drives,
  };
}

export function view(state: State, viewer: Viewer): View {
  const force = inForce(state);
  const owns = (seat: Seat): boolean => viewer === seat || viewer === 'all';
  const faces: Record<string, Face> = {};
  state.fixed.cards.forEach((card, def) => {
    const owner = state.fixed.owners[def] ?? 0;
    if (owns(owner) || playerAt(state, owner).shown.includes(def)) faces[faceKey(state, def)] = faceOf(card);
  });
  return {
    seat: typeof viewer === 'number' ? viewer : null,
    turn: state.turn,
    active: state.active,
    first: state.first,
    phase: state.phase,
    plays: state.thisTurn.plays,
    players: [0, 1].map((seat) => playerView(state, seat, owns(seat), force)),
    battle: battleView(state, force),
    faces,
    result: state.result && state.ending && { winner: state.result.winners[0] ?? null, ending: state.ending },
  };
}
