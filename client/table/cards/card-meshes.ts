/** The cards and piles of a table as three.js objects. They are moved every frame, so React does not own them. */
import { Group, MathUtils, Mesh, MeshBasicMaterial, type Texture } from 'three';
import { faceKey } from '../../art/cards/face';
import { type CardBack, paintBack } from '../../art/cards/paint-back';
import { paintFace } from '../../art/cards/paint-face';
import { pileSize, type TableLayout } from './layout';
import { isMoving, type Motion, pileHeight, type Placement, placements, type Pose, poseNow, samePlace } from './motion';
import { cardGeometry, paintPileEdge, paintShadow, pileGeometry, shadowGeometry } from './shapes';
import { canvasTexture, TextureCache } from './textures';

export interface Sharpness {
  /** The width of a card's texture. */
  pixels: number;
  anisotropy: number;
}

interface Piece {
  placement: Placement;
  motion: Motion;
  card: Mesh<Mesh['geometry'], MeshBasicMaterial>;
  shadow: Mesh;
}

const TEXTURES_KEPT = 128;
const SHADOW_HEIGHT = 0.25;

export class CardMeshes {
  readonly group = new Group();
  private readonly piles = new Group();
  private readonly pieces = new Map<string, Piece>();
  private readonly textures: TextureCache;
  private readonly geometries = { card: cardGeometry(), pile: pileGeometry(), shadow: shadowGeometry() };
  private readonly shade = new MeshBasicMaterial({
    map: canvasTexture(paintShadow(), 1),
    transparent: true,
    depthWrite: false,
  });
  private readonly edge = new MeshBasicMaterial({ map: canvasTexture(paintPileEdge(), 1), toneMapped: false });
  private readonly deckTops = new Map<Texture, MeshBasicMaterial>();
  private dealt = false;

  constructor(private readonly sharpness: Sharpness) {
    this.textures = new TextureCache(TEXTURES_KEPT, sharpness.anisotropy);
    this.group.add(this.piles);
  }

  /** Sends every card towards its place in `layout`. The first is shown as it lies. Says whether any card moves. */
  arrange(layout: TableLayout, now: number, duration: number): boolean {
    let moved = false;
    const wanted = new Map(placements(layout).map((placement) => [placement.key, placement]));
    for (const [key, piece] of this.pieces) if (!wanted.has(key)) this.remove(key, piece);
    for (const placement of wanted.values()) {
      const piece = this.pieces.get(placement.key) ?? this.add(placement);
      const { motion } = piece;
      piece.placement = placement;
      const stays = samePlace(motion.to, placement.pose);
      moved ||= this.dealt && !stays;
      piece.motion = stays
        ? { ...motion, to: placement.pose }
        : { from: poseNow(motion, now), to: placement.pose, start: now, duration: this.dealt ? duration : 0 };
    }
    this.stackPiles(layout);
    this.dealt = true;
    return moved;
  }

  /** Poses the cards for this moment, and says whether any is still on its way. */
  show(now: number): boolean {
    let busy = false;
    for (const piece of this.pieces.values()) {
      const moving = isMoving(piece.motion, now);
      busy ||= moving;
      piece.card.visible = piece.shadow.visible = moving || !piece.placement.tucked;
      if (piece.card.visible) this.pose(piece, poseNow(piece.motion, now));
    }
    return busy;
  }

  dispose(): void {
    for (const [key, piece] of this.pieces) this.remove(key, piece);
    for (const geometry of Object.values(this.geometries)) geometry.dispose();
    for (const material of [this.shade, this.edge, ...this.deckTops.values()]) {
      material.map?.dispose();
      material.dispose();
    }
    this.textures.dispose();
  }

  private add(placement: Placement): Piece {
    const piece = {
      placement,
      motion: { from: placement.entrance, to: placement.entrance, start: 0, duration: 0 },
      card: new Mesh(this.geometries.card, new MeshBasicMaterial({ toneMapped: false })),
      shadow: new Mesh(this.geometries.shadow, this.shade),
    };
    piece.card.name = `card ${placement.key}`;
    this.group.add(piece.card, piece.shadow);
    this.pieces.set(placement.key, piece);
    return piece;
  }

  private remove(key: string, piece: Piece): void {
    this.group.remove(piece.card, piece.shadow);
    piece.card.material.dispose();
    this.pieces.delete(key);
  }

  /** A card has one side, which shows whichever picture is uppermost. */
  private pose({ card, shadow, placement: { face, back } }: Piece, pose: Pose): void {
    const faceUp = pose.flip < 0.5;
    const roll = Math.PI * (faceUp ? pose.flip : pose.flip - 1);
    card.material.map =
      faceUp && face
        ? this.textures.get(faceKey(face), () => paintFace(face, this.sharpness.pixels, 'portrait'))
        : this.backTexture(back);
    card.position.set(pose.x, pose.y, pose.z);
    card.rotation.set(0, -MathUtils.degToRad(pose.turn), roll);
    card.scale.setScalar(pose.scale);
    shadow.position.set(pose.x + 1 + pose.y * 0.25, SHADOW_HEIGHT, pose.z + 1.5 + pose.y * 0.15);
    shadow.rotation.y = card.rotation.y;
    shadow.scale.set(pose.scale * Math.max(0.1, Math.cos(roll)), 1, pose.scale);
  }

  private backTexture(back: CardBack): Texture {
    return this.textures.get(JSON.stringify(back), () => paintBack(back, this.sharpness.pixels));
  }

  private deckTop(back: CardBack): Mesh {
    const map = this.backTexture(back);
    const material = this.deckTops.get(map) ?? new MeshBasicMaterial({ map, toneMapped: false });
    this.deckTops.set(map, material);
    return new Mesh(this.geometries.card, material);
  }

  private stackPiles(layout: TableLayout): void {
    this.piles.clear();
    for (const pile of layout.piles ?? []) {
      if (pile.tab || pileSize(pile) === 0) continue;
      const height = pileHeight(pile);
      const block = new Mesh(this.geometries.pile, this.edge);
      block.scale.y = height;
      const stack = new Group().add(block);
      if (typeof pile.cards === 'number') {
        const shadow = new Mesh(this.geometries.shadow, this.shade);
        shadow.position.set(1 + height * 0.2, SHADOW_HEIGHT, 1.5);
        stack.add(shadow, this.deckTop(pile.back ?? layout.back).translateY(height + SHADOW_HEIGHT));
      }
      stack.position.set(pile.x, 0, pile.z);
      stack.rotation.y = -MathUtils.degToRad(pile.turn ?? 0);
      stack.scale.set(pile.scale ?? 1, 1, pile.scale ?? 1);
      this.piles.add(stack);
    }
  }
}
