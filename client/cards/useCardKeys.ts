/** The keyboard on a card table: arrows go from card to card by where they are on the screen. */
import { type RefObject, useEffect } from 'react';
import type { Point } from '../table/cards/lens';
import { useShortcut } from '../ui/shortcuts';

const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
/** How much further a button off to one side counts than one straight ahead. */
const SIDEWAYS_COST = 2.5;

function centre(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function nextButton(table: HTMLElement, heading: Point): HTMLElement | null | undefined {
  const focused = document.activeElement;
  if (!focused || !table.contains(focused)) {
    return table.querySelector<HTMLElement>('[data-glow]') ?? table.querySelector<HTMLElement>('button');
  }
  const from = centre(focused);
  return [...table.querySelectorAll<HTMLElement>('button:enabled')]
    .map((button) => {
      const to = centre(button);
      const [x, y] = [to.x - from.x, to.y - from.y];
      return { button, ahead: x * heading.x + y * heading.y, aside: Math.abs(x * heading.y - y * heading.x) };
    })
    .filter(({ ahead }) => ahead > 6)
    .sort((a, b) => a.ahead - b.ahead + SIDEWAYS_COST * (a.aside - b.aside))[0]?.button;
}

export function useCardKeys(table: RefObject<HTMLElement | null>, selected: string | undefined): void {
  const group = 'Cards';
  useShortcut({ keys: Object.keys(HEADINGS), label: 'Go to the next card or zone', group, repeat: true }, ({ key }) => {
    const heading = HEADINGS[key];
    if (table.current && heading) nextButton(table.current, heading)?.focus();
  });
  useShortcut({ keys: DIGITS, label: 'Select that card of your hand', group }, ({ key }) => {
    const card = table.current?.querySelectorAll<HTMLElement>('[data-hand] [data-key]')[Number(key) - 1];
    card?.focus();
    card?.click();
  });
  useShortcut({ keys: 'Enter', label: 'Select a card, or play it here', group });

  // A card selected by keyboard hands the focus on to where it can go.
  useEffect(() => {
    if (selected === undefined || !table.current?.querySelector(':focus-visible')) return;
    const next = table.current.querySelector<HTMLElement>('[data-glow="target"]');
    (next ?? table.current.querySelector<HTMLElement>('[data-move]'))?.focus();
  }, [table, selected]);
}
