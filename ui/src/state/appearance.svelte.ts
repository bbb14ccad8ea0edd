// This computer's theme and text size.
import { MediaQuery } from 'svelte/reactivity';

import { ask, setWindowTheme } from '../api';
import type { Preferences } from '../api';

export const TEXT_SIZES = [-2, -1, 0, 1, 2, 3, 4, 5];

/** Each step is an eighth of the usual size. */
export const textScale = (size: number): number => 1 + size / 8;

class Appearance {
  chosen = $state.raw<Preferences>({ theme: 'system', textSize: 0 });
  private systemIsDark = new MediaQuery('prefers-color-scheme: dark');

  get theme(): 'light' | 'dark' {
    const { theme } = this.chosen;
    return theme === 'system' ? (this.systemIsDark.current ? 'dark' : 'light') : theme;
  }

  adopt(preferences: Preferences): void {
    const { theme } = preferences;
    if (theme !== this.chosen.theme) void setWindowTheme(theme === 'system' ? null : theme);
    this.chosen = preferences;
  }

  choose(change: Partial<Preferences>): void {
    this.adopt({ ...this.chosen, ...change });
    void ask({ type: 'prefer', preferences: this.chosen });
  }

  resize(steps: number): void {
    const textSize = this.chosen.textSize + steps;
    if (TEXT_SIZES.includes(textSize)) this.choose({ textSize });
  }
}

export const appearance = new Appearance();
