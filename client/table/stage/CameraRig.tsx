// Drag to orbit, right-drag or two fingers to pan, wheel or pinch to zoom.
import { OrbitControls } from '@react-three/drei';
import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ComponentRef, type ReactElement } from 'react';
import { MathUtils, MOUSE, Spherical, TOUCH, Vector3, type Camera } from 'three';
import { paced } from '../settings';
import { easeInOut, progress, useAnimation } from './animation';
import { frame, type Area, type CameraView, type Framing, type Insets } from './framing';

type Controls = ComponentRef<typeof OrbitControls>;

export interface CameraRigProps {
  /** The camera glides here whenever these numbers change. */
  view: CameraView;
  /** Change it to return to the same view after the player has moved the camera. */
  visit?: number;
  insets?: Insets;
  /** The camera's target stays inside this area. */
  bounds?: Area;
  /** The player cannot move the camera: during a drag, or for a whole card game. */
  locked?: boolean;
  /** What the left button or one finger does on empty table. */
  drag?: 'orbit' | 'pan';
}

interface Glide {
  from: Framing;
  to: Framing;
  start: number;
  duration: number;
}

const GLIDE_MS = 650;

/** Swings round the table, where a straight line would fly through it. */
function between({ from, to }: Glide, t: number): Framing {
  const start = new Spherical().setFromVector3(from.position.clone().sub(from.target));
  const end = new Spherical().setFromVector3(to.position.clone().sub(to.target));
  const turn = MathUtils.euclideanModulo(end.theta - start.theta + Math.PI, Math.PI * 2) - Math.PI;
  const target = from.target.clone().lerp(to.target, t);
  const offset = new Vector3().setFromSphericalCoords(
    MathUtils.lerp(start.radius, end.radius, t),
    MathUtils.lerp(start.phi, end.phi, t),
    start.theta + turn * t,
  );
  return { target, position: offset.add(target) };
}

function moveTo(controls: Controls, { position, target }: Framing): void {
  controls.object.position.copy(position);
  controls.target.copy(target);
  controls.update();
  controls.object.updateMatrixWorld();
}

function keepInside(camera: Camera, target: Vector3, { x = 0, z = 0, width, depth }: Area): void {
  const inside = target
    .clone()
    .clamp(new Vector3(x - width / 2, 0, z - depth / 2), new Vector3(x + width / 2, 0, z + depth / 2));
  camera.position.add(inside.clone().sub(target));
  target.copy(inside);
}

export function CameraRig({ view, visit = 0, insets, bounds, locked, drag = 'orbit' }: CameraRigProps): ReactElement {
  const controls = useRef<Controls>(null);
  const glide = useRef<Glide>(undefined);
  const shown = useRef<{ request: string; handled: boolean; dragging: boolean }>(undefined);
  const size = useThree((state) => state.size);

  const wake = useAnimation((now) => {
    if (!glide.current || !controls.current) return false;
    const t = progress(now, glide.current.start, glide.current.duration);
    moveTo(controls.current, between(glide.current, easeInOut(t)));
    if (t === 1) glide.current = undefined;
    return t < 1;
  });

  const wanted = JSON.stringify([view, insets ?? {}]);
  useLayoutEffect(() => {
    if (!controls.current) return;
    const [wantedView, wantedInsets] = JSON.parse(wanted) as [CameraView, Insets];
    const request = JSON.stringify([wantedView, visit]);
    const asked = shown.current?.request !== request;
    // A resize must not undo what the player did with the camera.
    if (!asked && shown.current?.handled) return;
    const to = frame(wantedView, size, wantedInsets);
    const duration = shown.current && (asked || glide.current) ? paced(GLIDE_MS) : 0;
    const from = { position: controls.current.object.position.clone(), target: controls.current.target.clone() };
    shown.current = { request, handled: false, dragging: false };
    controls.current.maxDistance = Math.max(150, to.position.distanceTo(to.target) * 1.5, from.position.length());
    glide.current = duration > 0 ? { from, to, start: performance.now(), duration } : undefined;
    if (duration === 0) moveTo(controls.current, to);
    wake();
  }, [wanted, visit, size, wake]);

  const setDragging = (dragging: boolean): void => {
    if (shown.current) shown.current.dragging = dragging;
  };
  const onChange = (): void => {
    if (!shown.current?.dragging || !controls.current) return;
    shown.current.handled = true;
    glide.current = undefined;
    if (bounds) keepInside(controls.current.object, controls.current.target, bounds);
  };
  const orbits = drag === 'orbit';

  return (
    <OrbitControls
      ref={controls}
      makeDefault
      enabled={!locked}
      enableDamping={false}
      screenSpacePanning={false}
      zoomToCursor
      rotateSpeed={0.6}
      minDistance={5}
      maxPolarAngle={MathUtils.degToRad(84)}
      mouseButtons={{
        LEFT: orbits ? MOUSE.ROTATE : MOUSE.PAN,
        MIDDLE: MOUSE.PAN,
        RIGHT: orbits ? MOUSE.PAN : MOUSE.ROTATE,
      }}
      touches={{ ONE: orbits ? TOUCH.ROTATE : TOUCH.PAN, TWO: orbits ? TOUCH.DOLLY_PAN : TOUCH.DOLLY_ROTATE }}
      onStart={() => setDragging(true)}
      onEnd={() => setDragging(false)}
      onChange={onChange}
    />
  );
}
