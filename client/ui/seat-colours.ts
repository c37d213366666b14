export interface SeatColour {
  name: string;
  /** For cloaks, dice and badges. */
  fill: string;
  /** A lighter tint that reads as text on dark wood. */
  text: string;
}

const SEAT_COLOURS = [
  { name: 'Blue', fill: '#2f5fb3', text: '#9dbdf5' },
  { name: 'Red', fill: '#b3342b', text: '#f5a094' },
  { name: 'Green', fill: '#2f7a44', text: '#9ad6a6' },
  { name: 'Amber', fill: '#9a6410', text: '#f2c572' },
  { name: 'Purple', fill: '#7445a8', text: '#cdaef0' },
  { name: 'Teal', fill: '#1c7a80', text: '#8ad8dc' },
  { name: 'Rose', fill: '#ad3a72', text: '#f5a5cb' },
  { name: 'Slate', fill: '#59616e', text: '#c5ccd8' },
] as const satisfies SeatColour[];

export function seatColour(seat: number): SeatColour {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length] ?? SEAT_COLOURS[0];
}
