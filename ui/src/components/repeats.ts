// What the hand repeats without meaning to: the second click of a double click, and a key held down.
// By then the screen has often changed, so the repeat would act on something that was never seen.
import { isTextField } from './keys';

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The system counts the clicks, so the person's own double-click speed holds. */
function onClick(event: MouseEvent): void {
  if (event.detail > 1) drop(event);
}

/** In text, a second press selects a word. Elsewhere it would take the focus or open a list. */
function onPress(event: MouseEvent): void {
  const { target } = event;
  if (!isTextField(target) && !(target instanceof Element && target.closest('.selectable'))) {
    onClick(event);
  }
}

/** Typing, scrolling and moving through a list may run on. Class keys ask `isPlain`. */
function onKey(event: KeyboardEvent): void {
  const { repeat, key, target } = event;
  if (!repeat || !(target instanceof Element) || key === 'Tab') return;
  const presses = key === ' ' && !isTextField(target) && !target.matches('.reader');
  if (presses || ['Enter', 'Escape'].includes(key) || target.matches('select')) drop(event);
}

/** Keys repeat faster than this, and fingers do not. */
const REPEAT_MS = 100;
const menu = { isControlDown: false, isHeld: false, isUp: false, command: {}, time: 0 };

/**
 * Whether a command from the menu bar comes of its shortcut being held. The menu bar may take those
 * presses before the page does, which then sees only Ctrl go down and the keys come up.
 */
export function isHeldInMenu(command: object): boolean {
  const time = performance.now();
  const repeats = command === menu.command && (menu.isHeld || time - menu.time < REPEAT_MS);
  [menu.isHeld, menu.isUp] = [menu.isControlDown && !menu.isUp, false];
  [menu.command, menu.time] = [command, time];
  return repeats;
}

function onRelease(event: Event): void {
  menu.isControlDown = event instanceof KeyboardEvent && event.ctrlKey && event.key !== 'Control';
  // After a quick tap, the key can come up before its command arrives.
  [menu.isUp, menu.isHeld] = [menu.isControlDown && !menu.isHeld, false];
}

/** Call it before anything else listens to the window. */
export function ignoreRepeats(): void {
  addEventListener('click', onClick, true);
  addEventListener('mousedown', onPress, true);
  addEventListener('keydown', onKey, true);
  addEventListener('keydown', ({ key }) => (menu.isControlDown ||= key === 'Control'), true);
  addEventListener('keyup', onRelease, true);
  addEventListener('blur', onRelease);
}
