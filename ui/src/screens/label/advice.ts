// What to do next, in a sentence or two.
import type { ProjectView } from '../../api';
import { count } from '../../words';

/** Labels after which a class with no example is worth remarking on. */
const PATIENCE = 20;

export function advice({ quality, classes, labelled, finished }: ProjectView): string {
  if (finished) return 'You have seen every document. Export when you are ready.';
  if (labelled === 0) {
    return 'Read the document and choose its class. Each label is saved as you give it.';
  }
  const unseen = classes.filter(({ labels }) => labels === 0).map(({ name }) => name);
  if (classes.length - unseen.length < 2) {
    return 'Keep going. The machine starts to learn once two classes have an example.';
  }
  if (quality.type === 'pending') {
    const togo = count(Math.max(1, quality.documentsToGo), 'more document');
    return `Keep going. After ${togo}, this chart will estimate how many rows are labelled right.`;
  }
  if (unseen.length > 0 && labelled >= PATIENCE) {
    // The marks keep a right-to-left name from reordering the sentence.
    const which =
      unseen.length === 1 ? `“\u2068${unseen[0]}\u2069” has` : `${unseen.length} classes have`;
    return `${which} no example yet. The machine cannot use a class until you label one.`;
  }
  return quality.type === 'estimated'
    ? `An estimate, from ${count(quality.checks, 'random check')}. The shaded 95% range narrows as you label. Export once its low end is good enough.`
    : 'Go on until the curve levels off or is high enough for you, then export.';
}
