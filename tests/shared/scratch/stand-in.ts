/**
 * The source of randomness for both engines: a stream for each sprite's name. It is also run in the peer's page, from
 * its own source text, so it may use nothing from outside itself.
 */
export function standInRandom() {
  const states = new Map<string, number>();
  return (name: string) => {
    const state = ((states.get(name) ?? name.length * 7919 + name.charCodeAt(0)) * 48271) % 2147483647;
    states.set(name, state);
    return ((state * 16807) % 2147483647) / 2147483647;
  };
}
