// Showing a <dialog> over everything else, other dialogs included.

/** An attachment. The keyboard goes back to where it was when the dialog goes. */
export function modal(dialog: HTMLDialogElement): () => void {
  const before = document.activeElement;
  dialog.showModal();
  return () => queueMicrotask(() => before instanceof HTMLElement && before.focus());
}
