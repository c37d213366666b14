// Which Actions a Warrior may take now, and why not.
import { sum } from '../../../engine/value';
import { basePool } from '../attack/matchup';
import {
  clashTargets,
  combatReaches,
  enemyProblem,
  shoveTargets,
  volleyProblem,
  volleyTargets,
} from '../attack/targets';
import { engagedEnemies, isEngaged } from '../geometry/engagement';
import { castProblem, spellNamed, spellsOf, spellTargets } from '../magic/spells';
import { climbSpots } from '../movement/candidates';
import { checkMove, type MovePreview } from '../movement/check-move';
import { breachTargets } from '../movement/heights';
import { isTouching } from '../movement/spots';
import { heldRules } from '../special-rules/rulebook';
import {
  type Action,
  ACTION_NAMES,
  type ActionKind,
  type Board,
  findWarrior,
  isFighting,
  type MoveKind,
  type TerrainPiece,
  type Warrior,
  type WarriorId,
} from '../types';
import { actionsLeft, actsBroken, isActive } from '../warrior/activation';
import { volleyRange } from '../warrior/stats';

type ActionOf<Kind> = Extract<Action, { kind: Kind }>;

const NEEDS: Record<ActionKind, 'unengaged' | 'engaged' | 'an enemy in reach' | null> = {
  march: 'unengaged',
  aim: 'unengaged',
  volley: 'unengaged',
  rally: 'unengaged',
  climb: 'unengaged',
  dismantle: 'unengaged',
  breach: 'unengaged',
  reposition: 'engaged',
  combatRally: 'engaged',
  clash: 'an enemy in reach',
  inspire: 'an enemy in reach',
  unique: 'an enemy in reach',
  cast: null,
};

const NO_SUCH_TARGET = 'There is no such target.';

/** Whether it may take this kind of Action at all, whatever the target. */
function timingProblem(board: Board, warrior: Warrior, kind: ActionKind): string | null {
  const { name } = warrior;
  if (!isFighting(warrior)) return `${name} is not on the table.`;
  if (actionsLeft(board, warrior) === 0) return `${name} has no Actions left this Round.`;
  const rallying = kind === 'rally' || kind === 'combatRally';
  if (rallying && !actsBroken(board, warrior)) return `${name} has no need to Rally.`;
  if (!rallying && actsBroken(board, warrior)) return `${name} is Broken, and must Rally first.`;
  const repeated = isActive(board, warrior) && board.activation?.actions.includes(kind);
  if (repeated && kind !== 'march' && kind !== 'cast') return `${ACTION_NAMES[kind]} is once an Activation.`;

  const need = NEEDS[kind];
  if (need === 'unengaged' && isEngaged(board, warrior))
    return `${name} is Engaged, so it cannot ${ACTION_NAMES[kind]}.`;
  const alone =
    (need === 'engaged' && engagedEnemies(board, warrior).length === 0) ||
    (need === 'an enemy in reach' && combatReaches(board, warrior).length === 0);
  return alone ? `${name} is not Engaged with an enemy.` : null;
}

function clashProblem(board: Board, warrior: Warrior, { target: main, split = [] }: ActionOf<'clash'>): string | null {
  const ids = [main];
  for (const { target } of split) ids.push(target);
  if (split.length > 0 && new Set(ids).size < ids.length) return 'Name each target of a split Clash once.';
  const reaches = combatReaches(board, warrior);
  const holds = (reach: Warrior[], id: WarriorId): boolean => reach.some((enemy) => enemy.id === id);
  for (const id of ids) {
    const target = findWarrior(board, id);
    if (!target) return NO_SUCH_TARGET;
    if (reaches.some((reach) => holds(reach, id))) continue;
    return enemyProblem(board, warrior, target) ?? `${warrior.name} is not Engaged with ${target.name}.`;
  }
  if (split.length === 0) return null;
  if (!reaches.some((reach) => ids.every((id) => holds(reach, id)))) return 'It can Support only one friend at a time.';
  const { total } = basePool(board, warrior, 'clash');
  const fair = split.every(({ dice }) => dice > 0) && sum(split, ({ dice }) => dice) < total;
  return fair ? null : `Each target needs at least one of its ${total} Attack dice.`;
}

function spellProblem(board: Board, caster: Warrior, action: ActionOf<'cast'>): string | null {
  const [spell, target] = [spellNamed(board, caster, action.spell), findWarrior(board, action.target)];
  if (!spell) return `${caster.name} does not know that Spell.`;
  if (spell.kind === 'incantation') return `${spell.name} is an Incantation: it is offered when an attack is made.`;
  if (isActive(board, caster) && board.activation?.spells.includes(spell.name)) {
    return `${spell.name} is once an Activation.`;
  }
  return target ? castProblem(board, caster, spell, target) : NO_SUCH_TARGET;
}

function barricadesTouched(board: Board, warrior: Warrior): TerrainPiece[] {
  return board.terrain.filter(({ kind, shape }) => kind === 'barricade' && isTouching(warrior, shape));
}

function uniqueActions(board: Board, warrior: Warrior): string[] {
  return heldRules(board, warrior).flatMap(({ rule }) => (rule.combatAction ? [rule.name] : []));
}

function detailProblem(board: Board, warrior: Warrior, action: Action): string | null {
  switch (action.kind) {
    case 'aim':
      return volleyRange(board, warrior) > 0 ? null : `${warrior.name} has no Barrage.`;
    case 'volley': {
      const target = findWarrior(board, action.target);
      return target ? volleyProblem(board, warrior, target) : NO_SUCH_TARGET;
    }
    case 'clash':
      return clashProblem(board, warrior, action);
    case 'breach':
      return breachTargets(board, warrior).some(({ id }) => id === action.target)
        ? null
        : 'Breach needs an enemy within 3" of the blocked far end of a Pathway that the Warrior touches.';
    case 'dismantle':
      return barricadesTouched(board, warrior).some(({ id }) => id === action.piece)
        ? null
        : 'It must touch a Barricade to Dismantle it.';
    case 'unique':
      if (!uniqueActions(board, warrior).includes(action.rule)) return `${warrior.name} has no such Action.`;
      return shoveTargets(board, warrior).length > 0 ? null : 'None of its enemies is small enough to be Driven Back.';
    case 'cast':
      return spellProblem(board, warrior, action);
    default:
      return null;
  }
}

export interface CheckedAction {
  problem: string | null;
  /** The ruling on a March, Reposition or Climb, and which of them it is. */
  move: { kind: MoveKind; preview: MovePreview } | null;
}

/** It does not ask whose turn it is; `ordersProblem` does. */
export function checkAction(board: Board, warrior: Warrior, action: Action): CheckedAction {
  const { kind } = action;
  const untimely = timingProblem(board, warrior, kind);
  if (untimely !== null) return { problem: untimely, move: null };
  if (kind !== 'march' && kind !== 'reposition' && kind !== 'climb') {
    return { problem: detailProblem(board, warrior, action), move: null };
  }
  const preview = checkMove(board, { warrior: warrior.id, kind }, kind === 'climb' ? { path: [action.to] } : action);
  return { problem: preview.problem, move: { kind, preview } };
}

export function actionProblem(board: Board, warrior: Warrior, action: Action): string | null {
  return checkAction(board, warrior, action).problem;
}

export interface ActionChoice {
  action: Action;
  label: string;
  problem: string | null;
}

/** Every Action but March and Reposition that makes sense where it stands, one for each target. */
export function actionChoices(board: Board, warrior: Warrior): ActionChoice[] {
  const choices: ActionChoice[] = [];
  const offer = (action: Action, label = ACTION_NAMES[action.kind]): void =>
    void choices.push({ action, label, problem: actionProblem(board, warrior, action) });
  const offerEach = (targets: Warrior[], verb: string, actionOn: (target: WarriorId) => Action): void =>
    targets.forEach(({ id, name }) => offer(actionOn(id), `${verb} ${name}`));

  const engaged = isEngaged(board, warrior);
  if (actsBroken(board, warrior)) offer({ kind: engaged ? 'combatRally' : 'rally' });
  const enemies = clashTargets(board, warrior);
  offerEach(enemies, 'Clash with', (target) => ({ kind: 'clash', target }));
  if (enemies.length > 0) {
    offer({ kind: 'inspire' });
    for (const rule of uniqueActions(board, warrior)) offer({ kind: 'unique', rule }, rule);
  }
  if (!engaged) {
    if (volleyRange(board, warrior) > 0) offer({ kind: 'aim' });
    offerEach(volleyTargets(board, warrior), 'Volley at', (target) => ({ kind: 'volley', target }));
    offerEach(breachTargets(board, warrior), 'Breach against', (target) => ({ kind: 'breach', target }));
    for (const to of climbSpots(board, warrior).slice(0, 1)) offer({ kind: 'climb', to });
    for (const { id } of barricadesTouched(board, warrior)) offer({ kind: 'dismantle', piece: id });
  }
  for (const spell of spellsOf(board, warrior)) {
    if (spell.kind === 'incantation') continue;
    const { name } = spell;
    offerEach(spellTargets(board, warrior, spell), `${name} on`, (target) => ({ kind: 'cast', spell: name, target }));
  }
  return choices;
}
