// Reading the keyboard.
import { IS_MAC } from '../api';

/** By position too, since some layouts need Shift for digits and others have no Latin letters. */
export function keyOf(event: KeyboardEvent): string {
  const position = /^(?:Digit|Key)(\w)$/.exec(event.code)?.[1];
  const isLatin = /^[a-z\d]$/i.test(event.key);
  return (isLatin ? event.key : (position ?? event.key)).toLowerCase();
}

export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function isTextField(target: EventTarget | null): target is TextField {
  const isLine = target instanceof HTMLInputElement && target.type === 'text';
  return isLine || target instanceof HTMLTextAreaElement;
}

/** Whether keys belong to a field. The class finder lets them pass while it is empty. */
function isTyping(): boolean {
  const field = document.activeElement;
  return isTextField(field) && (field.role !== 'combobox' || field.value !== '');
}

/** Whether a key press is free to label something. */
export function isPlain(event: KeyboardEvent): boolean {
  const held = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  return !held && !isTyping() && !event.defaultPrevented && !document.querySelector('dialog[open]');
}

/** A shortcut such as `Ctrl+Shift+Z`, as this computer's keyboard has it. */
export function spelled(shortcut: string): string {
  return IS_MAC
    ? shortcut.replace('Ctrl+', '⌘').replace('Shift+', '⇧')
    : shortcut.replaceAll('+', ' ');
}
