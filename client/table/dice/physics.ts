/** One unseen throw in cannon-es, recorded step by step. */
import * as Cannon from 'cannon-es';
import { Quaternion, Vector3 } from 'three';
import { shapeOf, type DieKind } from './shapes';

export const STEPS_A_SECOND = 60;
const MOST_STEPS = 6 * STEPS_A_SECOND;

export interface Pose {
  position: Vector3;
  rotation: Quaternion;
}

/** The floor is y = 0, centred on the origin, in units of a d6's edge. */
export interface Tray {
  halfWidth: number;
  halfDepth: number;
}

export interface LyingDie {
  kind: DieKind;
  pose: Pose;
}

export interface Launch extends LyingDie {
  velocity: Vector3;
  spin: Vector3;
}

const SURFACES = {
  die: new Cannon.Material(),
  floor: new Cannon.Material(),
  wall: new Cannon.Material(),
};
const TRAY = 1;
const DICE = 2;

function vec({ x, y, z }: Vector3): Cannon.Vec3 {
  return new Cannon.Vec3(x, y, z);
}

function createWorld({ halfWidth, halfDepth }: Tray): Cannon.World {
  const world = new Cannon.World({ gravity: new Cannon.Vec3(0, -40, 0), allowSleep: true });
  const meet = (surface: Cannon.Material, friction: number, restitution: number): void =>
    world.addContactMaterial(new Cannon.ContactMaterial(SURFACES.die, surface, { friction, restitution }));
  meet(SURFACES.floor, 0.05, 0.3);
  meet(SURFACES.wall, 0, 0.7);
  meet(SURFACES.die, 0, 0.4);

  const addPlane = (material: Cannon.Material, normal: Cannon.Vec3, distance: number): void => {
    const shape = new Cannon.Plane();
    const body = new Cannon.Body({ material, shape, position: normal.scale(-distance) });
    body.quaternion.setFromVectors(Cannon.Vec3.UNIT_Z, normal);
    world.addBody(body);
  };
  addPlane(SURFACES.floor, Cannon.Vec3.UNIT_Y, 0);
  for (const side of [-1, 1]) {
    addPlane(SURFACES.wall, new Cannon.Vec3(side, 0, 0), halfWidth);
    addPlane(SURFACES.wall, new Cannon.Vec3(0, 0, side), halfDepth);
  }
  return world;
}

function createBody({ kind, pose }: LyingDie, mass: number): Cannon.Body {
  const { vertices, faces, radius, restHeight } = shapeOf(kind);
  const body = new Cannon.Body({
    mass,
    material: SURFACES.die,
    position: vec(pose.position),
    quaternion: new Cannon.Quaternion(...pose.rotation.toArray()),
    linearDamping: 0.1,
    angularDamping: faces.length > 8 ? 0.4 : 0.1,
    sleepSpeedLimit: 0.3,
    sleepTimeLimit: 0.15,
  });
  const hull =
    kind === 'd6'
      ? new Cannon.Box(new Cannon.Vec3(0.5, 0.5, 0.5))
      : new Cannon.ConvexPolyhedron({ vertices: vertices.map(vec), faces: faces.map((face) => face.corners) });
  hull.collisionFilterGroup = DICE;
  body.addShape(hull);
  if (faces.length > 8) {
    // Hull against hull costs the square of the edges, so the rounder dice jostle each other as balls.
    const ball = new Cannon.Sphere((2 * radius + restHeight) / 3);
    ball.collisionFilterGroup = DICE;
    ball.collisionFilterMask = DICE;
    hull.collisionFilterMask = TRAY;
    body.addShape(ball);
  }
  return body;
}

function poseOf({ position, quaternion }: Cannon.Body): Pose {
  return { position: new Vector3().copy(position), rotation: new Quaternion(...quaternion.toArray()) };
}

/** The poses of each launched die until all sleep. The lying dice are obstacles that never move. */
export function simulate(launches: Launch[], lying: LyingDie[], tray: Tray): Pose[][] {
  const world = createWorld(tray);
  for (const die of lying) world.addBody(createBody(die, 0));
  const flights = launches.map((launch) => {
    const body = createBody(launch, 1);
    body.velocity.copy(vec(launch.velocity));
    body.angularVelocity.copy(vec(launch.spin));
    world.addBody(body);
    return { body, poses: [poseOf(body)] };
  });
  const awake = (): boolean => flights.some(({ body }) => body.sleepState !== Cannon.Body.SLEEPING);
  for (let step = 0; step < MOST_STEPS && awake(); step++) {
    world.step(1 / STEPS_A_SECOND);
    for (const { body, poses } of flights) poses.push(poseOf(body));
  }
  return flights.map(({ poses }) => poses);
}
