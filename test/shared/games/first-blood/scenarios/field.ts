import { giveTactic, takeZone } from '../../../../../shared/games/first-blood/scenarios/draft';
import { newScenario } from '../../../../../shared/games/first-blood/scenarios/start';
import type {
  EncounterId,
  MissionId,
  TacticId,
  TerritoryId,
} from '../../../../../shared/games/first-blood/scenarios/types';
import { type Step, type WarriorId } from '../../../../../shared/games/first-blood/types';
import { type Scene, Skirmish, type Troop } from '../skirmish';

export const WARLORD = { profile: { role: 'Warlord' } } as const;
export const HERO = { profile: { role: 'Hero' } } as const;

interface Setting extends Scene {
  mission?: MissionId;
  territory?: TerritoryId;
  encounter?: EncounterId;
  /** Side 0's. */
  tactic?: TacticId;
}

/** A skirmish with a scenario's objectives on the table. Side 0 has zone A. There is no Encounter unless one is named. */
export class Field extends Skirmish {
  constructor(ours: Troop[], theirs: Troop[], setting: Setting = {}) {
    const { mission = 'seize-ground', territory = 'battleline', encounter = '', tactic, ...scene } = setting;
    super(ours, theirs, {
      ...scene,
      arrange(state) {
        state.scenario = newScenario({ mission, territory, encounter });
        takeZone(state, 0, 'A');
        if (tactic) giveTactic(state, 0, tactic);
        scene.arrange?.(state);
      },
    });
  }

  /** Runs these steps, and returns the VP that each side gains by them. */
  run(...steps: Step[]) {
    const before = [...this.state.score];
    this.act((battle) => battle.next(...steps));
    return this.state.score.map((points, side) => points - before[side]!);
  }

  victoryPhase() {
    return this.run({ kind: 'scenario-victory' }, { kind: 'score-round' });
  }

  endOfBattle() {
    return this.run({ kind: 'scenario-end' });
  }

  slay(victim: WarriorId, by: WarriorId | null = null, inDuel = false) {
    this.warrior(victim).status = 'slain';
    this.run({ kind: 'scenario-slain', victim, by, inDuel });
    return this;
  }

  carry(artefact: number, carrier: WarriorId) {
    this.state.scenario.artefacts[artefact]!.carrier = carrier;
    return this;
  }
}
