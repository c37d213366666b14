import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { Quaternion, Vector3, type Object3D } from 'three';
import type { SceneObject, StageProbe } from './probe-api';

function describe(object: Object3D): SceneObject {
  return {
    name: object.name,
    visible: object.visible,
    position: object.getWorldPosition(new Vector3()).toArray(),
    quaternion: object.getWorldQuaternion(new Quaternion()).toArray(),
    userData: object.userData,
  };
}

export function Probe(): null {
  const get = useThree((state) => state.get);
  const frames = useRef(0);

  useFrame(({ gl }) => {
    frames.current++;
    // Left to itself, three.js may leave the shadow pass out of its count.
    gl.info.autoReset = false;
    gl.info.reset();
  });

  useEffect(() => {
    const find = (prefix: string): SceneObject[] => {
      const found: SceneObject[] = [];
      get().scene.traverse((object) => {
        if (object.name.startsWith(prefix)) found.push(describe(object));
      });
      return found;
    };
    const probe: StageProbe = {
      find,
      project(x, y, z) {
        const { camera, gl } = get();
        const box = gl.domElement.getBoundingClientRect();
        camera.updateMatrixWorld();
        const point = new Vector3(x, y, z).project(camera);
        return { x: box.left + ((point.x + 1) / 2) * box.width, y: box.top + ((1 - point.y) / 2) * box.height };
      },
      idle: () => frames.current > 0 && get().internal.frames === 0 && find('loading').length === 0,
      stats() {
        const { render, memory } = get().gl.info;
        const { geometries, textures } = memory;
        return { frames: frames.current, drawCalls: render.calls, triangles: render.triangles, geometries, textures };
      },
    };
    window.musterhallStage = probe;
    get().invalidate();
    return () => {
      if (window.musterhallStage === probe) delete window.musterhallStage;
    };
  }, [get]);
  return null;
}
