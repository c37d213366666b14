/** A scene's camera as the page sees it: from table to pixels and back, without drawing a frame. */
import { PerspectiveCamera, Raycaster, Vector2, Vector3, type Camera, type Ray, type Vector3Like } from 'three';
import { best } from '../../../shared/engine/value';

export class Lens {
  private camera: Camera = new PerspectiveCamera();
  private size = { width: 0, height: 0 };
  private readonly pins = new Map<HTMLElement, () => Vector3Like>();

  /** Takes the camera of the frame about to be drawn, and moves every pin to match. */
  follow(camera: Camera, size: { width: number; height: number }): void {
    this.camera = camera;
    this.size = size;
    camera.updateMatrixWorld();
    for (const [element, where] of this.pins) this.place(element, where());
  }

  /** Keeps an element over a point of the scene, until the function returned is called. */
  pin(element: HTMLElement, where: () => Vector3Like): () => void {
    this.pins.set(element, where);
    this.place(element, where());
    return () => this.pins.delete(element);
  }

  /** The ray through a pixel, counted from the canvas's top left corner. */
  rayThrough(x: number, y: number): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / this.size.width - 1, 1 - (2 * y) / this.size.height), this.camera);
    return caster.ray;
  }

  /** Of several points, the one nearest the top of the screen. */
  highest(points: Vector3[]): Vector3 {
    return best(points, (point) => point.clone().project(this.camera).y) ?? new Vector3();
  }

  /** The way across the table that looks like "to the right" on the screen. */
  rightward(): Vector3 {
    return new Vector3().setFromMatrixColumn(this.camera.matrixWorld, 0).setY(0).normalize();
  }

  private place(element: HTMLElement, point: Vector3Like): void {
    const { x, y, z } = new Vector3().copy(point).project(this.camera);
    const { width, height } = this.size;
    const inView = width > 0 && Math.abs(z) < 1 && Math.max(Math.abs(x), Math.abs(y)) <= 1;
    const left = Math.round(((x + 1) / 2) * width);
    const top = Math.round(((1 - y) / 2) * height);
    element.style.visibility = inView ? 'visible' : 'hidden';
    element.style.translate = `${left}px ${top}px`;
    element.dataset.half = x > 0 ? 'right' : 'left';
    element.style.setProperty('--left', `${left}px`);
    element.style.setProperty('--top', `${top}px`);
    // A wide label slides along its anchor as it nears a side, and so stays on the screen.
    element.style.setProperty('--across', `${Math.round(((x + 1) / 2) * 100)}%`);
  }
}
