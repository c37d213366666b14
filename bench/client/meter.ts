// Counts what a page asks of WebGL, on every canvas and in every pass, and what it keeps in memory.
import type { Page } from 'playwright-core';

export interface Frame {
  drawCalls: number;
  triangles: number;
}

export interface Kept {
  geometries: number;
  textures: number;
  renderers: number;
}

declare global {
  interface Window {
    drawnFrames: Frame[];
  }
}

/** Runs in the page before its scripts. */
export function meterFrames() {
  const gl = WebGL2RenderingContext.prototype;
  let frame: Frame;
  let drawnAt: unknown;
  window.drawnFrames = [];
  const meter = {
    /** Makes a method count itself as a draw call of this many vertices. */
    watch(owner: object, method: string, vertices: (...args: never[]) => number) {
      const counting = new Proxy(Reflect.get(owner, method), {
        apply(draw, context, args: never[]) {
          // The timeline's clock stands still through a frame, whichever canvas is being drawn.
          const { currentTime } = document.timeline;
          if (currentTime !== drawnAt) window.drawnFrames.push((frame = { drawCalls: 0, triangles: 0 }));
          drawnAt = currentTime;
          frame.drawCalls++;
          if (args[0] === gl.TRIANGLES) frame.triangles += vertices(...args) / 3;
          return Reflect.apply(draw, context, args);
        },
      });
      Reflect.set(owner, method, counting);
    },
  };
  meter.watch(gl, 'drawArrays', (_mode, _first, count) => count);
  meter.watch(gl, 'drawElements', (_mode, count) => count);
  meter.watch(gl, 'drawArraysInstanced', (_mode, _first, count, instances) => count * instances);
  meter.watch(gl, 'drawElementsInstanced', (_mode, count, _type, _offset, instances) => count * instances);

  const watched = new WeakSet<object>();
  gl.getExtension = new Proxy(gl.getExtension, {
    apply(getExtension, context, [name]) {
      const extension = Reflect.apply(getExtension, context, [name]);
      if (name !== 'WEBGL_multi_draw' || !extension || watched.has(extension)) return extension;
      watched.add(extension);
      meter.watch(
        extension,
        'multiDrawElementsWEBGL',
        (_mode, counts: Int32Array, _from, _type, _starts, _at, meshes) =>
          counts.subarray(0, meshes).reduce((total, count) => total + count, 0),
      );
      return extension;
    },
  });
}

/** The frames drawn since this was last asked. */
export function takeFrames(page: Page) {
  return page.evaluate(() => window.drawnFrames.splice(0));
}

/** The three.js objects that survive a garbage collection. */
export async function keptObjects(page: Page): Promise<Kept> {
  const session = await page.context().newCDPSession(page);
  const { result: prototype } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId! });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    returnByValue: true,
    functionDeclaration: `function () {
      const marked = (mark) => this.filter((object) => Object.hasOwn(object, mark)).length;
      return { geometries: marked('isBufferGeometry'), textures: marked('isTexture'), renderers: marked('isWebGLRenderer') };
    }`,
  });
  await session.detach();
  return result.value;
}

/** Keeps a running count of the bytes that reach the page. */
export async function meterTransfer(page: Page) {
  const bytes = { scripts: 0, all: 0 };
  const scripts = new Set<string>();
  const session = await page.context().newCDPSession(page);
  session.on('Network.responseReceived', ({ requestId, type }) => type === 'Script' && scripts.add(requestId));
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes.all += encodedDataLength;
    if (scripts.has(requestId)) bytes.scripts += encodedDataLength;
  });
  session.on('Network.webSocketFrameReceived', ({ response: { opcode, payloadData } }) => {
    bytes.all += Buffer.byteLength(payloadData, opcode === 1 ? 'utf8' : 'base64');
  });
  await session.send('Network.enable');
  return bytes;
}
