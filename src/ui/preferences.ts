/** The 1 is the version of what these hold. */
const PREFIX = 'blockstage.1.';

type Preference = 'language' | 'theme' | 'tour';

/** Gives null if it was never set, and nothing if this browser keeps none. */
export function recall(name: Preference): string | null | undefined {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return undefined;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // It still holds until the page is closed.
  }
}
