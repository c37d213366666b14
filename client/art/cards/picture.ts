/** A card's picture: a gold icon before a glowing sky and a skyline. */
import { type Box, type Brush, type Circle, fill, glow, gold, goldIcon, hsl, rays, stroke } from './brush';
import { traceBox, traceCircle, traceStar } from './brush';
import { chooseIcon } from './choose-icon';
import type { CardFace } from './face';
import { iconPath } from './icons';
import { type Scatter, scatter } from './scatter';

export function paintPicture(brush: Brush, face: CardFace, frame: Box, subject: Circle): void {
  const random = scatter(face.name);
  const hue = face.sky ?? face.hue + (random() - 0.6) * 44;
  const sky = { ...subject, radius: Math.max(frame.width, frame.height) * 0.7 };
  brush.save();
  traceBox(brush, frame, 10);
  fill(brush, glow(brush, sky, [hsl(hue + 28, 95, 74), hsl(hue + 10, 74, 42), hsl(hue, 66, 19), hsl(hue - 12, 60, 7)]));
  brush.clip();
  paintClouds(brush, frame, hue, random);
  rays(brush, sky, 12 + Math.floor(random() * 12), glow(brush, sky, ['#ffffff40', '#ffffff00']));
  paintHalo(brush, subject, hue, random);
  paintSkyline(brush, frame, hue, random);
  paintSparks(brush, frame, hue, random);
  goldIcon(brush, face.icon !== undefined && iconPath(face.icon) ? face.icon : chooseIcon(face.name), subject);
  brush.restore();
  traceBox(brush, frame, 10);
  stroke(brush, '#000a', 10);
  stroke(brush, gold(brush, frame), 4);
}

function paintClouds(brush: Brush, frame: Box, hue: number, random: Scatter): void {
  for (let count = 0; count < 7; count++) {
    const cloud = {
      x: frame.x + random() * frame.width,
      y: frame.y + random() * frame.height,
      radius: 70 + random() * 110,
    };
    const tint = hue + (random() - 0.5) * 80;
    traceCircle(brush, cloud);
    fill(brush, glow(brush, cloud, [hsl(tint, 85, 58, 0.3), hsl(tint, 85, 58, 0)]));
  }
}

function paintHalo(brush: Brush, subject: Circle, hue: number, random: Scatter): void {
  const light = hsl(hue + 30, 100, 86, 0.3);
  const ring = { ...subject, radius: subject.radius * 1.12 };
  traceCircle(brush, ring);
  stroke(brush, light, 3);
  traceCircle(brush, { ...ring, radius: ring.radius + 13 });
  stroke(brush, light, 1.5);
  traceStar(brush, ring, 7 + Math.floor(random() * 6), 3);
  stroke(brush, light, 1.5);
}

function paintSkyline(brush: Brush, frame: Box, hue: number, random: Scatter): void {
  const ground = frame.y + frame.height;
  const roughness = 14 + random() * 34;
  for (let ridge = 0; ridge < 3; ridge++) {
    const phase = random() * 9;
    brush.beginPath();
    brush.moveTo(frame.x, ground);
    for (let along = 0; along < frame.width + 40; along += 12 + random() * 20) {
      const swell = Math.sin(phase + along / 75) * 16 + (Math.abs(along - frame.width / 2) / frame.width) * 70;
      brush.lineTo(frame.x + along, ground - frame.height * (0.15 - ridge * 0.07) - swell - random() * roughness);
    }
    brush.lineTo(frame.x + frame.width, ground);
    fill(brush, hsl(hue - 6, 48, 21 - ridge * 7, 0.8 + ridge * 0.1));
  }
}

function paintSparks(brush: Brush, frame: Box, hue: number, random: Scatter): void {
  for (let count = 0; count < 50; count++) {
    const x = frame.x + random() * frame.width;
    const y = frame.y + random() * frame.height;
    traceCircle(brush, { x, y, radius: 0.8 + random() ** 3 * 3.4 });
    fill(brush, hsl(hue + 35, 100, 86, 0.2 + random() * 0.7));
  }
}
