// What to do next, in a sentence or two.
import type { ProjectView, Search } from './api';
import { count, isolated, level, number } from './words';

/** Labels after which a class with no example is worth remarking on. */
const PATIENCE = 20;

export function advice(project: ProjectView): string {
  const { quality, classes, labelled, finished, next } = project;
  const target = level(project.target);
  if (quality.type === 'search') return searchAdvice(quality, project);
  if (quality.type === 'checking') {
    return 'The model is frozen. Label these random rows as usual: the result comes after the last.';
  }
  if (quality.type === 'checked') {
    if (quality.met)
      return `Your target of ${target} is met. Export now: more labels would put this check out of date.`;
    return quality.high < project.target
      ? `The labels fall short of ${target}. Label more, then check again.`
      : `This does not show ${target}: the range includes less. Label more and check again, or report this figure.`;
  }
  if (finished) return 'You have seen every document. Export when you are ready.';
  if (labelled === 0) {
    return 'Choose a class for each document that you are shown. Each label is saved as you give it.';
  }
  const unseen = classes.filter(({ labels }) => labels === 0).map(({ name }) => name);
  if (classes.length - unseen.length < 2) {
    return 'Keep going. The machine starts to learn once two classes have an example.';
  }
  if (quality.type === 'pending') {
    const togo = count(Math.max(1, quality.documentsToGo), 'more document');
    return `Keep going. After ${togo}, this chart will estimate how many rows are labelled right.`;
  }
  if (next.type === 'check') {
    return `Time for the final check: ${count(next.rows, 'random row')} would probably show ${target}.`;
  }
  if (next.type === 'flat') {
    return `Gains have flattened, and ${target} may be out of reach. Review your doubtful labels, or check what you have.`;
  }
  if (unseen.length > 0 && labelled >= PATIENCE) {
    const which = unseen.length === 1 ? '' : ` and ${count(unseen.length - 1, 'other')}`;
    return `Keep going. “${isolated(unseen[0] ?? '')}”${which} cannot be used without an example. You can search for one in Documents.`;
  }
  const going = `Keep going: it is too early to show ${target}.`;
  return quality.type === 'estimated'
    ? `${going} An estimate, from ${count(quality.checks, 'random check')}; its shaded range narrows as you label.`
    : going;
}

function searchAdvice(search: Search, { parked, target }: ProjectView): string {
  if (search.unread === 0) return 'You have read every document. Export when you are ready.';
  if (search.stop) {
    return `You can stop. With 95% confidence, you have found at least ${level(target)} of them.`;
  }
  if (search.found === search.known) {
    return 'Keep reading, likeliest first. The stopping test starts with the first find.';
  }
  const left = `Keep reading: up to ${number(search.mostMissed ?? search.unread)} may still be unfound.`;
  return parked > 0 ? `${left} That counts the ${number(parked)} you put aside.` : left;
}

/** Whether a final check is under way or complete, which a change to the project would end. */
export function hasCheck({ quality }: ProjectView): boolean {
  return quality.type === 'checking' || quality.type === 'checked';
}
