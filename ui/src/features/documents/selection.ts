// Selected places in a list, as stretches, so that a million rows cost no more than one.

/** In order and apart, each from its first place up to, but not including, its last. */
export type Stretches = [number, number][];

export function between(one: number, other: number): Stretches {
  return [[Math.min(one, other), Math.max(one, other) + 1]];
}

export function includes(stretches: Stretches, place: number): boolean {
  return stretches.some(([from, to]) => from <= place && place < to);
}

export function size(stretches: Stretches): number {
  return stretches.reduce((sum, [from, to]) => sum + to - from, 0);
}

export function toggled(stretches: Stretches, place: number): Stretches {
  if (!includes(stretches, place)) {
    return [...stretches, ...between(place, place)].sort((a, b) => a[0] - b[0]);
  }
  const around = ([from, to]: [number, number]): Stretches => [
    [from, Math.min(to, place)],
    [Math.max(from, place + 1), to],
  ];
  return stretches.flatMap(around).filter(([from, to]) => from < to);
}
