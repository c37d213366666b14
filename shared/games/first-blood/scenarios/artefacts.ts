// Taking, dropping and using up Artefacts.
import { distance, elevationAt, permittedBy } from '../queries';
import { type Battle, isFighting, touches, type Warrior } from '../types';
import { announce } from './announce';
import { ARTEFACT_RADIUS } from './objectives';
import { isCarrier } from './presence';
import { tell } from '../narrate/tell';

/** For a Warrior that has just ended a Move or Placement. */
export function takeArtefact(battle: Battle, warrior: Warrior): void {
  const { state } = battle;
  if (!isFighting(warrior) || isCarrier(state, warrior)) return;
  const artefact = state.scenario.artefacts.find(
    ({ at, carrier, under }) =>
      carrier === null &&
      under === null &&
      touches(distance(at, warrior.at) - warrior.radius - ARTEFACT_RADIUS) &&
      // The slope of a Hill is no obstacle, but the wall of a Vantage Point is.
      Math.abs(elevationAt(state, at) - elevationAt(state, warrior.at)) <= 1,
  );
  if (!artefact) return;
  const heedless = permittedBy(state, warrior, 'ignoresObjectives');
  if (heedless)
    return tell(battle, {
      kind: 'rule',
      warrior: warrior.id,
      rule: heedless,
      deed: 'leaves the Artefact where it lies',
      rules: [heedless],
    });
  artefact.carrier = warrior.id;
  announce(battle, { kind: 'artefact-taken', artefact: artefact.id, warrior: warrior.id });
}

export function giveArtefact(battle: Battle, warrior: Warrior): void {
  const { artefacts } = battle.state.scenario;
  const id = `artefact-${artefacts.length}`;
  artefacts.push({ id, at: { ...warrior.at }, carrier: warrior.id, under: null });
  announce(battle, { kind: 'artefact-taken', artefact: id, warrior: warrior.id });
}

/** For a Warrior or Target that has just fallen. */
export function releaseArtefacts(battle: Battle, fallen: Warrior): void {
  for (const artefact of battle.state.scenario.artefacts) {
    if (artefact.carrier !== fallen.id && artefact.under !== fallen.id) continue;
    Object.assign(artefact, { at: { ...fallen.at }, carrier: null, under: null });
    announce(battle, { kind: 'artefact-dropped', artefact: artefact.id, at: artefact.at });
  }
}

export function spendArtefact(battle: Battle, warrior: Warrior): void {
  const { scenario } = battle.state;
  for (const { id, carrier } of scenario.artefacts) {
    if (carrier === warrior.id) announce(battle, { kind: 'artefact-spent', artefact: id, warrior: carrier });
  }
  scenario.artefacts = scenario.artefacts.filter(({ carrier }) => carrier !== warrior.id);
}
