// Asking before something is discarded.

export interface Question {
  title: string;
  /** What would be lost. */
  message: string;
  /** The button that goes ahead, named for what it does. */
  yes: string;
}

class Confirmation {
  asked = $state.raw<(Question & { answer: (agreed: boolean) => void }) | null>(null);
}

export const confirmation = new Confirmation();

/** Whether the person agrees. While one question is showing, any other is answered no. */
export function confirm(question: Question): Promise<boolean> {
  if (confirmation.asked) return Promise.resolve(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean): void => {
      confirmation.asked = null;
      resolve(agreed);
    };
    confirmation.asked = { ...question, answer };
  });
}
