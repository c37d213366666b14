import type { ReactElement } from 'react';
import { siteHolder, siteStrength } from '../../../../shared/games/first-blood/scenarios/objectives';
import type { Area, Site } from '../../../../shared/games/first-blood/scenarios/types';
import { isFighting, warriorOf, type Point } from '../../../../shared/games/first-blood/types';
import { Pin } from '../../../table/ruler/Pins';
import { Artefact, BattlefieldTarget } from '../../../table/terrain';
import { playerOf, useBattle, type Battle } from '../battle';
import styles from './Labels.module.css';
import { above } from './places';

/** The objectives that are models. A carried Artefact is a badge on its carrier instead. */
export function ObjectiveModels(): ReactElement {
  const battle = useBattle();
  const { board } = battle;
  const loose = board.scenario.artefacts.filter(
    ({ carrier, under }) => carrier === null && (under === null || !isFighting(warriorOf(board, under))),
  );
  return (
    <>
      {board.targets.filter(isFighting).map(({ id, at, side, neutral }) => (
        <BattlefieldTarget
          key={id}
          position={above(board, at).toArray()}
          colour={neutral ? undefined : playerOf(battle, side).colour}
        />
      ))}
      {loose.map(({ id, at }) => (
        <Artefact key={id} position={above(board, at).toArray()} />
      ))}
    </>
  );
}

function siteCaption(battle: Battle, site: Site): string {
  const holder = siteHolder(battle.board, site);
  const strength = siteStrength(battle.board, site);
  if (holder === null) return strength.some((wounds) => wounds > 0) ? 'Site contested' : 'Critical Site';
  return holder === battle.side ? 'You hold this Site' : `${playerOf(battle, holder).name} holds this Site`;
}

function middleOf({ left, right, near, far }: Area): Point {
  return { x: (left + right) / 2, y: (near + far) / 2 };
}

export function ObjectiveLabels(): ReactElement {
  const battle = useBattle();
  const { board, decision } = battle;
  const detail = decision?.detail;
  const zones =
    detail?.kind === 'zone'
      ? (['A', 'B'] as const).flatMap((name) => detail[name].map((area) => ({ name, area })))
      : [];
  return (
    <>
      {board.scenario.sites.map((site) => (
        <Pin key={site.id} at={above(board, site.at)} place="below">
          <span className={styles.objective}>{siteCaption(battle, site)}</span>
        </Pin>
      ))}
      {zones.map(({ name, area }, index) => (
        <Pin key={index} at={above(board, middleOf(area))} place="over">
          <span className={styles.callout}>
            <strong>Zone {name}</strong>
          </span>
        </Pin>
      ))}
    </>
  );
}
