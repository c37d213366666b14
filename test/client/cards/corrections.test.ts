// Games in which the players keep correcting, with whatever the dialog offers, and now and then undo or leave.
import { expect, test } from 'vitest';
import type { Chosen, CorrectionForm } from '../../../client/cards/correction-forms';
import { correctionForms as firmamentForms } from '../../../client/games/firmament/correction-forms';
import { correctionForms as heroForms } from '../../../client/games/hero/correction-forms';
import { correctionForms as vanguardForms } from '../../../client/games/vanguard/correction-forms';
import type { Game, GameTypes } from '../../../shared/engine/game';
import { pick, type Random, seededRandom } from '../../../shared/engine/random';
import { Refusal } from '../../../shared/engine/refusal';
import { copy } from '../../../shared/engine/value';
import { FULL_DECKS } from '../../../shared/games/firmament/content/decks';
import { firmament } from '../../../shared/games/firmament/game';
import { hero } from '../../../shared/games/hero/game';
import { READY_HEROES } from '../../../shared/games/hero/lists';
import { DECKS } from '../../../shared/games/vanguard/decks';
import { vanguard } from '../../../shared/games/vanguard/game';
import { accountForCards } from '../../shared/games/vanguard/bot-game';
import { accountFor } from '../../soak/card-games';
import { allCards as firmamentCards } from '../../soak/firmament';
import { allCards as heroCards } from '../../soak/hero';
import { Sitting } from '../../support/sitting';

const GAMES = 8;
const MOST_DECISIONS = 5000;
/** After so many, the game is left to end. */
const MOST_CORRECTIONS = 80;

interface Trial<T extends GameTypes> {
  lists(seed: number): T['list'][];
  forms(view: T['view'], seat: number): CorrectionForm[] | null;
  check(state: T['state'], start: T['state']): void;
  /** Anything else that a seat may do at any moment. */
  meddle?(sitting: Sitting<T>, seat: number, random: Random): void;
}

function fill(form: CorrectionForm, random: Random) {
  const chosen: Chosen = { kind: form.kind };
  for (const name of Object.keys(form.fields(chosen))) {
    const { choices } = form.fields(chosen)[name]!;
    if (choices.length === 0) return null;
    // The first few are the cards in play and the small amounts, which disturb a game most without ending it.
    chosen[name] = pick(name !== 'to' && random.below(3) > 0 ? choices.slice(0, 4) : choices, random).value;
  }
  return chosen;
}

/** Returns the kinds of correction that were carried out, and the kinds of decision that they came in. */
function playCorrected<T extends GameTypes>({ rules, bots }: Game<T>, trial: Trial<T>) {
  const commands = rules.commands!;
  const [kinds, moments] = [new Set<string>(), new Set<string>()];
  for (let seed = 0; seed < GAMES; seed++) {
    const random = seededRandom(`corrections ${seed}`);
    const setup = {
      seats: trial.lists(seed).map((list, seat) => ({ name: `P${seat}`, list, bot: true })),
      options: {},
    };
    const start = rules.start(setup);
    const sitting = Sitting.begin(rules, setup, seededRandom(seed));
    let lastMoment = '';

    const correct = (seat: number) => {
      const forms = trial.forms(rules.view(sitting.state, seat), seat);
      const filled = forms && fill(random.below(3) === 0 ? forms[0]! : pick(forms, random), random);
      if (!filled) return;
      const command = commands.schema.parse(filled);
      const [before, moment] = [copy(sitting.state), sitting.decision.detail.kind];
      let applied = false;
      try {
        expect(commands.proposal(sitting.state, seat, command)).not.toMatch(/undefined|null/);
        sitting.act((play) => {
          commands.apply(play, seat, command);
          applied = true;
        });
        kinds.add(command.kind);
        moments.add(moment);
      } catch (error) {
        // A correction may be refused, but the game must go on after one that was not.
        if (applied || !(error instanceof Refusal))
          throw new Error(`Game ${seed}: ${JSON.stringify(command)}`, { cause: error });
        sitting.state = before;
      }
    };

    for (let decisions = 0, corrections = 0; !sitting.state.result; decisions++) {
      if (decisions > MOST_DECISIONS) throw new Error(`Game ${seed} is stuck.`);
      const seat = random.below(setup.seats.length);
      const { decision } = sitting;
      // A correction is likeliest where the kind of decision has just changed, so that the rare kinds get some too.
      const odds = decision.detail.kind === lastMoment ? 5 : 2;
      lastMoment = decision.detail.kind;
      if (corrections < MOST_CORRECTIONS && random.below(odds) === 0) {
        corrections++;
        if (random.below(6) > 0) correct(seat);
        else if (trial.meddle && random.below(2) === 0) trial.meddle(sitting, seat, random);
        else sitting.act((play) => rules.reshuffle?.(play));
      } else {
        const bot = bots[random.below(4) === 0 ? 'random' : 'normal']!;
        sitting.answer(copy(bot.choose(rules.view(sitting.state, decision.seat), decision, random)));
      }
      trial.check(sitting.state, start);
    }
  }
  return { kinds: [...kinds].sort().join(' '), moments: [...moments] };
}

test('Vanguard ends, with every card accounted for, however it is corrected', () => {
  const { kinds, moments } = playCorrected(vanguard, {
    lists: (seed) => [DECKS[seed % 4]!, DECKS[(seed + 1) % 4]!],
    forms: vanguardForms,
    check: accountForCards,
  });
  expect(kinds).toBe('flip look modify move reveal search shuffle take turn');
  expect(moments).toEqual(expect.arrayContaining(['ride', 'main', 'attack', 'guard', 'pick', 'choice']));
});

test('Firmament ends, with every card accounted for, however it is corrected', () => {
  const { kinds, moments } = playCorrected(firmament, {
    lists: (seed) => [FULL_DECKS[seed % 4]!, FULL_DECKS[(seed + 1) % 4]!],
    forms: firmamentForms,
    check: (state, start) => accountFor(firmamentCards(state), firmamentCards(start)),
  });
  expect(kinds).toBe('health look modify move reveal search shuffle take turn');
  expect(moments).toEqual(expect.arrayContaining(['main', 'attackCards', 'blockers', 'defenseCards', 'end']));
});

test('Hero ends, with every card accounted for, however it is corrected and whoever concedes', () => {
  const { kinds, moments } = playCorrected(hero, {
    lists: (seed) => READY_HEROES.slice(0, 2 + (seed % 3)),
    forms: heroForms,
    check(state, start) {
      accountFor(heroCards(state), heroCards(start));
      if (state.stack.at(-1)?.kind === 'act') expect(state.waiting).toEqual([]);
    },
    meddle(sitting, seat, random) {
      const flag = () => random.below(2) === 0;
      const stops = { threats: flag(), enemyActions: flag(), ownActions: flag(), turnEnds: flag() };
      const leaves = random.below(5) === 0 && !sitting.state.players[seat]!.out;
      sitting.act((play) =>
        leaves ? hero.rules.concede(play, seat) : hero.rules.commands!.apply(play, seat, { kind: 'stops', stops }),
      );
    },
  });
  expect(kinds).toBe('look modify move reveal search shuffle take turn');
  expect(moments).toEqual(expect.arrayContaining(['act', 'respond', 'defenders', 'talent']));
});
