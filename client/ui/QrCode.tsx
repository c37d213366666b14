import type { ReactElement } from 'react';
import { encode } from 'uqr';

export function QrCode({ text, label, pixels = 132 }: { text: string; label: string; pixels?: number }): ReactElement {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} width={pixels} height={pixels}>
      <rect width={size} height={size} rx={1.5} fill="#f6ecd4" />
      <path d={squares.join('')} fill="#1b130d" shapeRendering="crispEdges" />
    </svg>
  );
}
