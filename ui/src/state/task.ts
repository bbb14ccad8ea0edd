// Which task a project has, for wording and layout. What a task allows is the app's to say.
import type { ProjectView, Task } from '../api';

export function taskOf(
  type: Task['type'],
  sought = '',
  keywords = '',
  maybe?: string,
): Task<string> {
  return type === 'search' ? { type, class: sought, keywords, ...(maybe && { maybe }) } : { type };
}

export function isSearch({ task }: ProjectView): boolean {
  return task.type === 'search';
}

export function isMultiLabel({ task }: ProjectView): boolean {
  return task.type === 'multiLabel';
}
