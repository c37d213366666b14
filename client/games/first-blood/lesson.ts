// A first battle: a Warlord and two marksmen against a few raiders, already a Charge apart.
import { best } from '../../../shared/engine/value';
import { counted } from '../../../shared/engine/words';
import { arbalesters, lanternLeague, lordMarshal } from '../../../shared/games/first-blood/factions/lantern-league';
import { reavers, rimefangClans } from '../../../shared/games/first-blood/factions/rimefang-clans';
import { attacksOn } from '../../../shared/games/first-blood/plans/attack-plan';
import { enemiesOf, engagedEnemies, isEngaged } from '../../../shared/games/first-blood/queries';
import { QUICK_OPTIONS } from '../../../shared/games/first-blood/scenarios/options';
import {
  type AttackKind,
  fighters,
  type FirstBlood,
  type RollPurpose,
  ROUNDS,
  type Warrior,
  warriorOf,
} from '../../../shared/games/first-blood/types';
import type { Mark } from '../../lessons/advice';
import { latest, type Lesson, type LessonStep, type Moment } from '../../lessons/lesson';
import { spotPlace, warriorPlace } from './scene/Anchors';

/** The learner's Warriors that can take an order now. */
function ready({ view, decision }: Moment<FirstBlood>): Warrior[] {
  return decision?.detail.kind === 'orders' ? decision.detail.warriors.map((id) => warriorOf(view, id)) : [];
}

/** An arrow for the most harmful attack of this kind that an unengaged Warrior can make. */
function opening(moment: Moment<FirstBlood>, kind: AttackKind): Mark[] | undefined {
  const { view } = moment;
  const attacks = ready(moment)
    .filter((warrior) => !warrior.broken && !isEngaged(view, warrior))
    .flatMap((warrior) =>
      enemiesOf(view, warrior).flatMap((enemy) =>
        attacksOn(view, warrior, enemy).map((plan) => ({ plan, warrior, enemy })),
      ),
    );
  const chosen = best(
    attacks.filter(({ plan }) => plan.attack === kind),
    ({ plan }) => plan.harm,
  );
  return chosen && [[warriorPlace(chosen.warrior.id), warriorPlace(chosen.enemy.id)]];
}

function throwing(title: string, purpose: RollPurpose, text: string): LessonStep<FirstBlood> {
  return {
    title,
    teach: ({ held }) => held?.kind === 'roll' && held.purpose === purpose && { text, marks: ['Dice tray'] },
  };
}

export const lesson: Lesson<FirstBlood> = {
  table: {
    options: QUICK_OPTIONS,
    seats: [
      {
        holder: 'me',
        list: {
          name: 'The Marshal’s Escort',
          faction: lanternLeague.name,
          entries: [
            { profile: lordMarshal, count: 1 },
            { profile: arbalesters, count: 2 },
          ],
        },
      },
      {
        holder: 'bot',
        list: { name: 'The Stragglers', faction: rimefangClans.name, entries: [{ profile: reavers, count: 4 }] },
      },
    ],
  },
  steps: [
    {
      title: 'Welcome',
      teach: ({ view }) => ({
        text: `Stand in the Critical Sites, the large circles, to score Victory Points (VP). The most after ${ROUNDS} Rounds wins. Hint shows a good move at any time.`,
        marks: view.scenario.sites.map(({ at }) => spotPlace(at)),
      }),
    },
    throwing(
      'Hits',
      'attack',
      'Throw your dice. Low is good and a 6 always fails. The lowest of the rest are Hits, up to the Warrior’s Clash or Volley.',
    ),
    throwing(
      'Blocks',
      'block',
      'Throw to defend. Each die cancels one Hit that shows the same number or a higher one. A Hit that is left is a Wound.',
    ),
    throwing(
      'Resolve',
      'resolve',
      'Your Warrior has taken all the Wounds that it can. Throw its Resolve or less and it is only Broken; otherwise it is Slain.',
    ),
    throwing(
      'Supremacy',
      'supremacy',
      'A new Round begins, and every card can act again. Throw your die: the lower one goes first.',
    ),
    {
      title: 'Taking turns',
      teach: (moment) =>
        ready(moment).length > 0 && {
          text: 'You and the enemy take turns to act with one Command Card. Each of its Warriors has two Actions, such as March and Clash.',
          marks: ['Your Command Cards', ...ready(moment).map(({ id }) => warriorPlace(id))],
        },
    },
    {
      title: 'Scoring',
      teach(moment) {
        const scored = latest(moment, 'scored');
        return (
          scored && {
            text: `${scored.side === moment.seat ? 'You' : 'They'} scored ${scored.points} VP for ${scored.reason}. A Site goes to a Character in it, such as your Marshal, or else to the side with more Wounds there.`,
            marks: moment.view.scenario.sites.map(({ at }) => spotPlace(at)),
          }
        );
      },
    },
    {
      title: 'Volley',
      teach(moment) {
        const marks = opening(moment, 'volley');
        return (
          marks && {
            text: 'Press the marked Arbalester, then the enemy. You see the odds first; press the enemy again to shoot.',
            marks,
          }
        );
      },
    },
    {
      title: 'Charge',
      teach(moment) {
        const marks = opening(moment, 'clash');
        const text =
          'Press your marked Warrior, then the enemy twice. A straight March into contact is a Charge, which Inspires the Clash that follows.';
        return marks && { text, marks };
      },
    },
    {
      title: 'Engaged',
      teach(moment) {
        const warrior = ready(moment).find((each) => !each.broken && isEngaged(moment.view, each));
        return (
          warrior && {
            text: `Within 1" of an enemy, ${warrior.name} is Engaged, and cannot March or shoot. Press it, then that enemy twice, to Clash.`,
            marks: engagedEnemies(moment.view, warrior).map(({ id }) => [warriorPlace(warrior.id), warriorPlace(id)]),
          }
        );
      },
    },
    {
      title: 'Broken',
      teach({ view, decision }) {
        const broken = fighters(view).find((warrior) => warrior.broken);
        if (!broken || !decision) return false;
        return {
          text: `${broken.name} is Broken. Until it spends an Action to Rally it can do nothing else, holds no Site and fails every Resolve test.`,
          marks: [warriorPlace(broken.id)],
        };
      },
    },
    {
      title: 'March',
      teach(moment) {
        const { view } = moment;
        const warrior = ready(moment).find((each) => !each.broken && !isEngaged(view, each));
        const site = view.scenario.sites.find(({ large }) => large);
        if (!warrior || !site || view.round < 2) return false;
        return {
          text: 'Drag a Warrior to March; a second March goes half as far. The large Site scores the most, and more for your Warlord at the end.',
          marks: [[warriorPlace(warrior.id), spotPlace(site.at)]],
        };
      },
    },
  ],
  standing: ({ view: { round, score, warriors }, seat }) => {
    const enemies = warriors.filter(({ side, status }) => side !== seat && status === 'fighting').length;
    return `Round ${round} of ${ROUNDS}. You have ${score[seat]} VP to their ${score[1 - seat]}, with ${counted(enemies, 'enemy', 'enemies')} left. Stand in the Sites as each Round ends.`;
  },
  parting: 'That ends the lesson. A full battle adds deployment, Command Abilities, Duels and Spells.',
};
