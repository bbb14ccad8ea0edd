// Which task a project has, for wording and layout. What a task allows is the app's to say.
import type { ProjectView } from '../api';

export function isSearch({ task }: ProjectView): boolean {
  return task.type === 'search';
}

export function isMultiLabel({ task }: ProjectView): boolean {
  return task.type === 'multiLabel';
}
