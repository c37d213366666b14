import { CanvasTexture, LinearFilter, SRGBColorSpace, type Texture } from 'three';

/** Without anisotropy, mipmaps blur a tilted card, and a texture near its size on the screen is better off without. */
export function canvasTexture(canvas: HTMLCanvasElement, anisotropy: number): Texture {
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = anisotropy;
  texture.generateMipmaps = anisotropy > 1;
  if (!texture.generateMipmaps) texture.minFilter = LinearFilter;
  return texture;
}

/** Keeps what has been painted, and frees the least recently used when there is too much of it. */
export class TextureCache {
  private readonly textures = new Map<string, Texture>();

  constructor(
    private readonly capacity: number,
    private readonly anisotropy: number,
  ) {}

  get(key: string, paint: () => HTMLCanvasElement): Texture {
    const texture = this.textures.get(key) ?? canvasTexture(paint(), this.anisotropy);
    this.textures.delete(key);
    this.textures.set(key, texture);
    for (const [oldKey, old] of this.textures) {
      if (this.textures.size <= this.capacity) break;
      old.dispose();
      this.textures.delete(oldKey);
    }
    return texture;
  }

  dispose(): void {
    for (const texture of this.textures.values()) texture.dispose();
    this.textures.clear();
  }
}
