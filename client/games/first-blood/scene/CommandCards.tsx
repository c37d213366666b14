import { useMemo, useRef, type ReactElement } from 'react';
import { CanvasTexture, MathUtils, Shape, ShapeGeometry, SRGBColorSpace, type BufferGeometry, type Group } from 'three';
import {
  cardById,
  type BattleEvent,
  type CardId,
  type CommandCard,
  type Role,
  type Side,
} from '../../../../shared/games/first-blood/types';
import { paintBack } from '../../../art/cards/paint-back';
import { paintFace } from '../../../art/cards/paint-face';
import { arc, easeInOut, useAnimation, useDisposal } from '../../../table/stage';
import { useBattle } from '../battle';
import { useShowing } from '../show/useShowing';
import { above, pointOf } from './places';
import { azimuthOf, CARD_SIZE, type LaidCard } from './seating';
import { useFonts } from './useFonts';

const PIXELS = 256;
const BACKS = [
  { hue: 218, icon: 'crossed-swords' },
  { hue: 4, icon: 'crested-helmet' },
] as const;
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

function cardTexture(card: CommandCard | null, side: Side): CanvasTexture {
  const face = card && {
    name: card.profile.name,
    type: `${card.profile.role} · ${card.profile.type}`,
    ribbon: card.warriors.length > 1 ? `× ${card.warriors.length}` : undefined,
    icon: card.rules.some(({ name }) => name === 'Barrage') ? 'bowman' : ICONS[card.profile.role],
    hue: BACKS[side].hue,
  };
  const texture = new CanvasTexture(face ? paintFace(face, PIXELS, 'portrait') : paintBack(BACKS[side], PIXELS));
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = 4;
  return texture;
}

interface FaceProps {
  side: Side;
  /** Null for the back. */
  card: CardId | null;
  geometry: BufferGeometry;
  used?: boolean;
  under?: boolean;
}

function Face({ side, card: id, geometry, used, under }: FaceProps): ReactElement {
  const { board } = useBattle();
  const card = id === null ? null : cardById(board, id);
  const texture = useDisposal(useMemo(() => cardTexture(card, side), [card, side]));
  return (
    <mesh geometry={geometry} rotation-z={under ? Math.PI : 0} receiveShadow>
      <meshLambertMaterial map={texture} color={used ? '#777' : '#fff'} polygonOffset polygonOffsetFactor={-4} />
    </mesh>
  );
}

/** What an event does with this card. */
function handlingOf({ card, marker }: LaidCard, event: BattleEvent): 'dealt' | 'flipped' | 'turned' | null {
  if (event.kind === 'card-placed' || event.kind === 'card-shifted') return event.marker === marker ? 'dealt' : null;
  if (event.kind === 'card-revealed') return event.marker === marker ? 'flipped' : null;
  if (event.kind === 'discarded') return event.card === card ? 'flipped' : null;
  return event.kind === 'card' && event.card === card ? 'turned' : null;
}

function Card({ laid, geometry }: { laid: LaidCard; geometry: BufferGeometry }): ReactElement {
  const { board, side } = useBattle();
  const showing = useShowing();
  const group = useRef<Group>(null);
  const handling = showing && handlingOf(laid, showing.event);
  const turn = MathUtils.degToRad(azimuthOf(board, side ?? 0) + (laid.used ? 90 : 0));
  useAnimation((now) => {
    const left = showing && handling ? 1 - easeInOut(showing.partAt(now)) : 0;
    const lift = handling === 'dealt' ? 3 * left : arc(left) * (handling === 'flipped' ? 1.7 : 0.3);
    group.current?.position.copy(above(board, pointOf(laid.spot), 0.05 + lift));
    group.current?.rotation.set(
      0,
      turn - (handling === 'flipped' ? 0 : (left * Math.PI) / 2),
      handling === 'flipped' ? left * Math.PI : 0,
    );
    return left > 0;
  });
  const [upper, lower] = laid.faceUp ? [laid.card, null] : [null, laid.card];
  return (
    <group ref={group}>
      <Face side={laid.side} card={upper} geometry={geometry} used={laid.used} />
      {handling === 'flipped' && <Face side={laid.side} card={lower} geometry={geometry} under />}
    </group>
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
