import dataUrl from '@pmndrs/assets/hdri/apartment.exr.js';
import { EquirectangularReflectionMapping, type Texture } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';

/** Decodes the bundled panorama in place, since the Content-Security-Policy forbids fetching a data URL. */
export function decodeHdri(): Texture {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  const texture = new EXRLoader().createDataTexture(bytes.buffer);
  texture.mapping = EquirectangularReflectionMapping;
  return texture;
}
