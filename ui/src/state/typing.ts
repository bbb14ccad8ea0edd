// What has been typed and is not yet saved, so that nothing closes over it.
import type { RowId } from '../api';
import { confirmation } from './confirm.svelte';
import { openProject } from './project.svelte';

const unsent = new Map<RowId, string>();
let sending: Promise<void> | null = null;
let leaveDialog: (() => Promise<boolean>) | null = null;

async function sendNotes(): Promise<void> {
  // A map's iterator also reaches what is put in meanwhile.
  for (const [row, text] of unsent) {
    unsent.delete(row);
    await openProject.change({ type: 'note', row, text });
  }
  sending = null;
}

/**
 * Saves with no pause, since the system can close the window without asking the page. One request
 * is sent at a time, so that an older text never overtakes a newer.
 */
export function saveNote(row: RowId, text: string): void {
  unsent.set(row, text);
  sending ??= sendNotes();
}

/** For the open dialog, which says whether it may be left. Returns the way to stop asking it. */
export function beforeLeaving(mayLeave: () => Promise<boolean>): () => void {
  leaveDialog = mayLeave;
  return () => leaveDialog === mayLeave && (leaveDialog = null);
}

/** Call it before the project or the window closes. False if the person would rather stay. */
export async function keepTyping(): Promise<boolean> {
  await sending;
  // The answer to a question that is showing must not fall on another project.
  if (confirmation.asked) return false;
  return leaveDialog?.() ?? true;
}
