import type { ReactElement } from 'react';
import { siteHolder, siteStrength } from '../../../../shared/games/first-blood/scenarios/objectives';
import type { Site } from '../../../../shared/games/first-blood/scenarios/types';
import { isFighting, toInches, warriorOf } from '../../../../shared/games/first-blood/types';
import { Artefact, BattlefieldTarget } from '../../../table/terrain';
import { playerOf, useBattle, type Battle } from '../battle';
import { isBarred } from './inks';
import { Lettering } from './Lettering';
import { above } from './places';

/** A carried Artefact is a badge on its carrier instead. */
export function Objectives(): ReactElement {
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
          barred={!neutral && isBarred(side)}
          colour={neutral ? undefined : playerOf(battle, side).colour}
        />
      ))}
      {board.scenario.sites.map((site) => (
        <Lettering
          key={site.id}
          words={siteCaption(battle, site)}
          centre={above(board, site.at)}
          radius={toInches(site.radius)}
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
  return holder === battle.side ? 'Held by you' : `Held by ${playerOf(battle, holder).name}`;
}
