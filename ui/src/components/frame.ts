// What the app needs to draw a chart that suits the page.
import type { Frame } from '../api';
import { THOUSANDS } from '../i18n';

function colour(name: string): [number, number, number] {
  const hex = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function frameOf(width: number, height: number): Frame {
  return {
    width,
    height,
    line: colour('--accent'),
    grid: colour('--line'),
    text: colour('--muted'),
    thousands: THOUSANDS,
  };
}
