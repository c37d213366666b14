// The pieces that a scenario is fought over.
import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { Matrix4, type Vector3Tuple } from 'three';
import { base } from '../../art/assembly/base';
import { glue, type Fitting } from '../../art/assembly/glue';
import { paletteOf } from '../../art/kit/paints';
import { Paintwork } from '../miniatures/paintwork';
import { useParts } from '../miniatures/sprues';
import { useQuality } from '../settings';
import { useDisposal } from '../stage/useDisposal';

interface PieceProps {
  position: Vector3Tuple;
  /** Its owner's colour, if it has one. */
  colour?: string;
}

const SPRUES = ['scenery'] as const;
const NEUTRAL = '#c9b98c';
const BRUTE_BASE_RADIUS = 27;
const ARTEFACT: Fitting[] = [{ part: 'artefact', matrix: new Matrix4() }];
const IDOL: Fitting = { part: 'idol', matrix: new Matrix4().makeTranslation(0, 3, 0) };

function Piece({
  name,
  fittings,
  position,
  colour = NEUTRAL,
}: PieceProps & { name: string; fittings: Fitting[] }): ReactElement {
  const quality = useQuality();
  const invalidate = useThree((state) => state.invalidate);
  const parts = useParts(SPRUES, quality === 'high' ? 'close' : 'low');
  const geometry = useDisposal(useMemo(() => parts && glue(fittings, parts), [fittings, parts]));
  const paintwork = useDisposal(useMemo(() => new Paintwork(quality, 1), [quality]));
  useLayoutEffect(() => {
    paintwork.paint(0, paletteOf({}, colour));
    invalidate();
  }, [paintwork, colour, invalidate]);

  if (!geometry) return <group name={`loading ${name}`} />;
  return (
    <mesh name={name} position={position} geometry={geometry} material={paintwork.material} castShadow receiveShadow />
  );
}

export function Artefact(props: PieceProps): ReactElement {
  return <Piece name="artefact" fittings={ARTEFACT} {...props} />;
}

export function BattlefieldTarget({ barred, ...props }: PieceProps & { barred: boolean }): ReactElement {
  const fittings = useMemo(() => [...base(BRUTE_BASE_RADIUS, 'low', 1, barred), IDOL], [barred]);
  return <Piece name="target" fittings={fittings} {...props} />;
}
