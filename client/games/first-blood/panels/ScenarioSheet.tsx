import type { ReactElement } from 'react';
import { capitalised, signed } from '../../../../shared/engine/words';
import { CHART_NAMES, CHARTS } from '../../../../shared/games/first-blood/scenarios/draft';
import { missionOf } from '../../../../shared/games/first-blood/scenarios/missions';
import { TACTICS } from '../../../../shared/games/first-blood/scenarios/tactics';
import type { Score } from '../../../../shared/games/first-blood/scenarios/types';
import { cardById, SIDES } from '../../../../shared/games/first-blood/types';
import { Dialog } from '../../../ui/Dialog';
import { RuleLink } from '../../../ui/RuleLink';
import { playerOf, useBattle } from '../battle';
import styles from './Scoreboard.module.css';

function Entry({ heading, name, text }: { heading: string; name: string; text: string }): ReactElement {
  return (
    <section>
      <h3>{heading}</h3>
      <p>
        <RuleLink entry={name} />: {text}
      </p>
    </section>
  );
}

function Scores({ heading, scores }: { heading: string; scores: (Score & { round?: number })[] }): ReactElement | null {
  const battle = useBattle();
  if (scores.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul>
        {scores.map(({ side, points, reason, round }, index) => (
          <li key={index}>
            {round !== undefined && `Round ${round}: `}
            <strong>
              {playerOf(battle, side).name} {signed(points)}
            </strong>{' '}
            {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ScenarioSheet({ live, onClose }: { live: Score[]; onClose(): void }): ReactElement {
  const battle = useBattle();
  const { board } = battle;
  const { scenario } = board;
  const mission = missionOf(board);
  const terms = mission ? ` Each Round: ${mission.eachRound} At the end: ${mission.atEnd}` : '';
  return (
    <Dialog title="The scenario" size="medium" onClose={onClose}>
      <div className={styles.sheet}>
        {CHART_NAMES.map((chart) => {
          const element = CHARTS[chart][scenario[chart] ?? ''];
          return element ? (
            <Entry
              key={chart}
              heading={capitalised(chart)}
              name={element.name}
              text={element.text + (chart === 'mission' ? terms : '')}
            />
          ) : (
            <p key={chart}>The {capitalised(chart)} has not been drafted yet.</p>
          );
        })}
        {SIDES.map((side) => {
          const tactic = scenario.tactics[side];
          const heading = `${playerOf(battle, side).name}’s Tactic`;
          return (
            tactic && <Entry key={side} heading={heading} name={TACTICS[tactic].name} text={TACTICS[tactic].text} />
          );
        })}
        {SIDES.map((side) => {
          const mark = scenario.marks[side];
          return (
            mark !== null && (
              <p key={side}>{`${playerOf(battle, side).name} has marked ${cardById(board, mark).profile.name}.`}</p>
            )
          );
        })}
        <Scores heading="If the Round ended now" scores={live} />
        <Scores heading="Scored so far" scores={scenario.scores} />
      </div>
    </Dialog>
  );
}
