import { useMemo, type ReactElement } from 'react';
import { CanvasTexture, MathUtils, type Vector3 } from 'three';
import { titleFont } from '../../../art/cards/fonts';
import { useDisposal } from '../../../table/stage';
import { useBattle } from '../battle';
import { INKS } from './inks';
import { azimuthOf } from './seating';
import { useFonts } from './useFonts';

const PIXELS = 512;

function curvedText(words: string): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = PIXELS;
  const pen = canvas.getContext('2d');
  if (pen) {
    const radius = PIXELS * 0.465;
    Object.assign(pen, { font: titleFont(PIXELS * 0.075), fillStyle: '#fff', textAlign: 'center' });
    pen.translate(PIXELS / 2, PIXELS / 2);
    const letters = [...words].map((letter) => ({ letter, angle: (1.08 * pen.measureText(letter).width) / radius }));
    pen.rotate(letters.reduce((total, { angle }) => total + angle, 0) / 2);
    for (const { letter, angle } of letters) {
      pen.rotate(-angle / 2);
      pen.fillText(letter, 0, radius);
      pen.rotate(-angle / 2);
    }
  }
  const texture = new CanvasTexture(canvas);
  texture.anisotropy = 4;
  return texture;
}

interface LetteringProps {
  words: string;
  centre: Vector3;
  radius: number;
}

function Words({ words, centre, radius }: LetteringProps): ReactElement {
  const { board, side } = useBattle();
  const texture = useDisposal(useMemo(() => curvedText(words), [words]));
  const turn = MathUtils.degToRad(azimuthOf(board, side ?? 0));
  return (
    <mesh position={[centre.x, 0.04, centre.z]} rotation={[-Math.PI / 2, 0, turn]} scale={2 * radius} renderOrder={1}>
      <planeGeometry />
      <meshBasicMaterial map={texture} color={INKS.neutral} transparent opacity={0.7} depthWrite={false} />
    </mesh>
  );
}

/** Words painted on the mat, inside the near rim of a circle, where figures stand over them. */
export function Lettering(props: LetteringProps): ReactElement | null {
  return useFonts() ? <Words {...props} /> : null;
}
