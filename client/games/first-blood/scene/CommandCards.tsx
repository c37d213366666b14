import { useMemo, type ReactElement } from 'react';
import { CanvasTexture, MathUtils, Shape, ShapeGeometry, SRGBColorSpace, type BufferGeometry } from 'three';
import { cardById, type CommandCard, type Role } from '../../../../shared/games/first-blood/types';

import { paintBack } from '../../../art/cards/paint-back';
import { paintFace } from '../../../art/cards/paint-face';
import { useDisposal } from '../../../table/stage';
import { useBattle } from '../battle';
import { above, pointOf } from './places';
import { azimuthOf, CARD_SIZE, type LaidCard } from './seating';
import { useFonts } from './useFonts';

const PIXELS = 256;
const HUES = [218, 4];
const ICONS: Record<Role, string> = {
  Warlord: 'crown',
  Hero: 'visored-helm',
  Mainstay: 'crossed-swords',
  Restricted: 'crested-helmet',
  Monster: 'dragon-head',
};

function roundedCard(): BufferGeometry {
  const { width, depth } = CARD_SIZE;
  const radius = 0.14;
  const outline = new Shape();
  for (const quarter of [0, 1, 2, 3]) {
    const x = (quarter === 0 || quarter === 3 ? 1 : -1) * (width / 2 - radius);
    const y = (quarter < 2 ? 1 : -1) * (depth / 2 - radius);
    outline.absarc(x, y, radius, (quarter * Math.PI) / 2, ((quarter + 1) * Math.PI) / 2);
  }
  const geometry = new ShapeGeometry(outline, 3);
  const uvs = geometry.getAttribute('uv');
  for (let index = 0; index < uvs.count; index++) {
    uvs.setXY(index, uvs.getX(index) / width + 0.5, uvs.getY(index) / depth + 0.5);
  }
  return geometry.rotateX(-Math.PI / 2);
}

function cardTexture(card: CommandCard | null, hue: number): CanvasTexture {
  const face = card && {
    name: card.profile.name,
    type: `${card.profile.role} · ${card.profile.type}`,
    ribbon: card.warriors.length > 1 ? `× ${card.warriors.length}` : undefined,
    icon: card.rules.some(({ name }) => name === 'Barrage') ? 'bowman' : ICONS[card.profile.role],
    hue,
  };
  const texture = new CanvasTexture(
    face ? paintFace(face, PIXELS, 'portrait') : paintBack({ hue, icon: 'crossed-swords' }, PIXELS),
  );
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

function Card({ laid, geometry }: { laid: LaidCard; geometry: BufferGeometry }): ReactElement {
  const { board, side } = useBattle();
  const card = laid.faceUp && laid.card !== null ? cardById(board, laid.card) : null;
  const texture = useDisposal(useMemo(() => cardTexture(card, HUES[laid.side] ?? 0), [card, laid.side]));
  const turn = MathUtils.degToRad(azimuthOf(board, side ?? 0) + (laid.used ? 90 : 0));
  return (
    <mesh geometry={geometry} position={above(board, pointOf(laid.spot), 0.05)} rotation-y={turn} receiveShadow>
      <meshLambertMaterial map={texture} color={laid.used ? '#777' : '#fff'} polygonOffset polygonOffsetFactor={-4} />
    </mesh>
  );
}

/** Every card reads upright for the player who is looking. */
export function CommandCards({ cards }: { cards: LaidCard[] }): ReactElement {
  const geometry = useDisposal(useMemo(() => roundedCard(), []));
  const lettered = useFonts();
  return (
    <group name={lettered ? 'command cards' : 'loading cards'}>
      {lettered && cards.map((laid) => <Card key={laid.key} laid={laid} geometry={geometry} />)}
    </group>
  );
}
