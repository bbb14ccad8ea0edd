// Undo and Redo of what has been typed in a field since it took the focus.
import { isTextField } from './keys';
import type { TextField } from './keys';

let typing: { field: TextField; before: string; undone: number } | null = null;

function onBeforeInput({ target: field, inputType }: InputEvent): void {
  if (!isTextField(field) || inputType.startsWith('history')) return;
  typing = { field, before: typing?.field === field ? typing.before : field.value, undone: 0 };
}

export function followTyping(): void {
  addEventListener('beforeinput', onBeforeInput, true);
  // A field also takes the focus anew when its window does, which ends nothing.
  addEventListener('focusin', ({ target }) => target !== typing?.field && (typing = null), true);
}

/** Says whether there was any typing to undo or to redo. */
export function stepInField(type: 'undo' | 'redo'): boolean {
  if (typing?.field !== document.activeElement) return false;
  const isPossible = type === 'undo' ? typing.field.value !== typing.before : typing.undone > 0;
  if (!isPossible || !document.execCommand(type)) return false;
  typing.undone += type === 'undo' ? 1 : -1;
  return true;
}
