// Small names over things on the mat: zones and face-down cards while deploying, and the terrain pointed at.
import type { ReactElement } from 'react';
import type { Area } from '../../../../shared/games/first-blood/scenarios/types';
import { cardById, SIDES, TERRAIN, type Point, type TerrainPiece } from '../../../../shared/games/first-blood/types';
import { Pin } from '../../../table/ruler/Pins';
import { playerOf, useBattle, type Battle } from '../battle';
import { useHand } from '../hand/hand';
import styles from './Labels.module.css';
import { above } from './places';

interface Tag {
  at: Point;
  words: string;
}

function zoneTags(areas: Area[], words: string): Tag[] {
  return areas.map(({ left, right, near, far }) => ({ at: { x: (left + right) / 2, y: (near + far) / 2 }, words }));
}

function deploymentTags(battle: Battle): Tag[] {
  const { board, decision, side } = battle;
  const detail = decision?.detail;
  if (detail?.kind === 'zone') return [...zoneTags(detail.A, 'Zone A'), ...zoneTags(detail.B, 'Zone B')];
  const zoneName = (owner: number): string => (owner === side ? 'Your zone' : `${playerOf(battle, owner).name}’s zone`);
  return [
    ...SIDES.flatMap((owner) =>
      detail?.kind === 'place-card' ? zoneTags(board.scenario.zones[owner], zoneName(owner)) : [],
    ),
    ...board.scenario.placed.flatMap(({ at, card, faceUp }) =>
      card === null || faceUp ? [] : { at, words: cardById(board, card).profile.name },
    ),
  ];
}

function describe({ kind, size }: TerrainPiece): string {
  const { name, traits } = TERRAIN[kind];
  const height = `${kind === 'hill' || kind === 'vantage' ? 'Elevation' : 'Size'} ${size}`;
  const facts = [...traits, ...(size > 0 ? [height] : [])];
  return facts.length > 0 ? `${name}: ${facts.join(', ')}` : name;
}

export function Tags(): ReactElement {
  const battle = useBattle();
  const pointed = useHand(({ terrain, draft }) => (draft ? null : terrain));
  const tags = [...deploymentTags(battle), ...(pointed ? [{ at: pointed.at, words: describe(pointed.piece) }] : [])];
  return (
    <>
      {tags.map(({ at, words }, index) => (
        <Pin key={index} at={above(battle.board, at)} place="callout">
          <span className={styles.tag}>{words}</span>
        </Pin>
      ))}
    </>
  );
}
