/** Turns a decision into gestures. */
import type { Handle } from '../../../shared/cards/piles';
import type { Decision, Option } from '../../../shared/engine/game';
import { must } from '../../../shared/engine/value';
import { counted } from '../../../shared/engine/words';
import { defOf } from '../../../shared/games/firmament/board';
import { isUse, type Use, useOptions as optionsAt } from '../../../shared/games/firmament/plays';
import { resourceText } from '../../../shared/games/firmament/text';
import type { Answer, Detail, Firmament, View } from '../../../shared/games/firmament/types';
import type { Move, Prompt } from '../../cards/prompt';
import type { Draft } from './draft';
import { heroKey, zoneKey } from './layout';
import { payingPrompt, startPaying } from './paying';

export interface Asking {
  view: View;
  decision: Decision<Firmament> & { id: number };
  answer(answer: Answer): void;
  /** Declares the attackers, and then plays this Attack card. */
  attackWith(warriors: Handle[], card: Use): void;
  draft: Draft;
  setDraft(draft: Draft): void;
  choosingPayment: boolean;
  setChoosingPayment(choosing: boolean): void;
}

const HINTS: Record<Detail['kind'], string> = {
  main: 'Drag a card to its zone, or press it. Press warriors to attack with them.',
  end: 'Drag a card to its zone, or press it.',
  attackCards: 'Drag an Attack card to your Vanguard, or at the warrior that it is aimed at.',
  blockers: 'Drag a warrior onto an attack, or press one and then the other.',
  defenseCards: 'Drag a Defense card onto an attack.',
  order: 'Press a blocker to put it first.',
  target: 'Press a glowing warrior.',
};

function handOf({ view, decision }: Asking): { handle: Handle; def: number }[] {
  return must(view.hands[decision.seat]).map(({ handle, def }) => ({ handle, def: must(def) }));
}

/** A card with no target has both a zone to be dragged to and a button. */
function gesturesFor(asking: Asking, use: Use, label: string, run: () => void): Move[] {
  const { view, decision } = asking;
  if (use.kind === 'hero') return [{ label: 'Use its ability', source: heroKey(decision.seat), run }];
  const source = String(use.card);
  if (use.kind === 'page') return [{ label, source, run }];
  if (use.kind === 'play' && use.target !== undefined) return [{ label, source, target: String(use.target), run }];
  const def = defOf(view, must(handOf(asking).find(({ handle }) => handle === use.card)));
  const zones = { warrior: 'warriors', page: 'grimoire', attack: 'vanguard', defense: 'vanguard' } as const;
  const verb = { warrior: 'Summon', page: 'Play', attack: 'Attack', defense: 'Play' }[def.type];
  const move = {
    source,
    run,
    label: use.kind === 'resource' ? `Make it ${resourceText(def.resource)}` : `${verb} for ${resourceText(def.cost)}`,
  };
  return [move, { ...move, target: zoneKey(decision.seat, use.kind === 'resource' ? 'resources' : zones[def.type]) }];
}

function optionMoves(asking: Asking, { answer, label }: Option<Answer>): Move[] {
  const { view, decision, draft } = asking;
  const run = (): void => asking.answer(answer);
  if (isUse(answer)) {
    const choose = asking.choosingPayment && answer.kind !== 'resource';
    return gesturesFor(
      asking,
      answer,
      label,
      choose ? () => asking.setDraft(startPaying(view, decision.seat, answer)) : run,
    );
  }
  if (answer.kind === 'target') return [{ label, target: String(answer.warrior), run }];
  if (answer.kind === 'attack') return answer.warriors.length > 0 && !draft.attackers?.length ? [{ label, run }] : [];
  return answer.kind === 'done' && !draft.attackers?.length ? [{ label, primary: true, run }] : [];
}

function attackMoves(asking: Asking, ready: Handle[]): Move[] {
  const { view, decision, draft, setDraft } = asking;
  const chosen = draft.attackers ?? [];
  const moves = ready.flatMap((handle): Move[] => {
    const attacking = chosen.includes(handle);
    const move = {
      label: attacking ? 'Hold back' : 'Attack',
      run: () => setDraft({ attackers: attacking ? chosen.filter((other) => other !== handle) : [...chosen, handle] }),
    };
    return [
      { ...move, target: String(handle) },
      { ...move, source: String(handle), target: zoneKey(decision.seat, attacking ? 'warriors' : 'vanguard') },
    ];
  });
  for (const { answer, label } of optionsAt(view, decision.seat, handOf(asking), 'attackCards')) {
    if (answer.kind === 'play')
      moves.push(...gesturesFor(asking, answer, label, () => asking.attackWith(chosen, answer)));
  }
  if (chosen.length > 0) {
    moves.push({
      label: `Attack with ${counted(chosen.length, 'warrior')}`,
      primary: true,
      run: () => asking.answer({ kind: 'attack', warriors: chosen }),
    });
  }
  return moves;
}

function blockMoves({ decision, draft, setDraft, answer }: Asking, blockers: Handle[], attacks: Handle[]): Move[] {
  const blocks = draft.blocks ?? [];
  const moves = blockers.flatMap((blocker): Move[] => {
    const [source, others] = [String(blocker), blocks.filter((block) => block.blocker !== blocker)];
    const assign = attacks.map((attack) => ({
      label: 'Block',
      source,
      target: String(attack),
      run: () => setDraft({ blocks: [...others, { blocker, attack }] }),
    }));
    const withdraw = { label: 'Stop blocking', source, run: () => setDraft({ blocks: others }) };
    return others.length === blocks.length
      ? assign
      : [...assign, withdraw, { ...withdraw, target: zoneKey(decision.seat, 'warriors') }];
  });
  const label = blocks.length > 0 ? `Confirm ${counted(blocks.length, 'block')}` : 'No blockers';
  return [...moves, { label, primary: true, run: () => answer({ kind: 'block', blocks }) }];
}

function orderMoves({ draft, setDraft, answer }: Asking, attack: Handle, declared: Handle[]): Move[] {
  const blockers = draft.order?.blockers ?? declared;
  return [
    ...blockers.slice(1).map((first) => ({
      label: 'Put first',
      target: String(first),
      run: () => setDraft({ order: { attack, blockers: [first, ...blockers.filter((other) => other !== first)] } }),
    })),
    { label: 'Confirm the order', primary: true, run: () => answer({ kind: 'order', blockers }) },
  ];
}

function draftMoves(asking: Asking): Move[] {
  const { detail } = asking.decision;
  if (detail.kind === 'main') return attackMoves(asking, detail.attackers);
  if (detail.kind === 'blockers') return blockMoves(asking, detail.blockers, detail.attacks);
  return detail.kind === 'order' ? orderMoves(asking, detail.attack, detail.blockers) : [];
}

/** Sends a play that is not on offer, so that the rules can say why. */
function attempt(asking: Asking, source: string, target: string | undefined): void {
  const { decision, answer } = asking;
  const card = Number(source);
  const aimed = /^\d+$/.test(target ?? '') ? Number(target) : undefined;
  const offered = (wanted: Use): boolean =>
    decision.options.some(
      (option) => option.answer.kind === wanted.kind && 'card' in option.answer && option.answer.card === card,
    );
  const wanted: Use =
    target === zoneKey(decision.seat, 'resources') ? { kind: 'resource', card } : { kind: 'play', card, target: aimed };
  if (handOf(asking).some(({ handle }) => handle === card) && !offered(wanted)) answer(wanted);
}

export function promptFor(asking: Asking): Prompt {
  const { decision, draft, choosingPayment } = asking;
  if (draft.paying) return payingPrompt(asking, draft.paying);
  const paying = decision.options.some(({ answer }) => isUse(answer) && answer.kind !== 'resource');
  const toggle = {
    label: 'Choose what pays',
    pressed: choosingPayment,
    run: () => asking.setChoosingPayment(!choosingPayment),
  };
  return {
    id: decision.id,
    text: decision.prompt,
    hint: HINTS[decision.detail.kind],
    moves: [
      ...(paying ? [toggle] : []),
      ...decision.options.flatMap((option) => optionMoves(asking, option)),
      ...draftMoves(asking),
    ],
    attempt: (source, target) => attempt(asking, source, target),
  };
}
