import { afterEach, expect, test, vi } from 'vitest';
import { byCrashes, noteBegun, noteCancelled, noteEnded } from '../../src/teacher/state/crashes.ts';

afterEach(() => vi.unstubAllGlobals());

test('a game that was begun and never ended is a suspect, and the second time it is blamed', () => {
  const kept = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text) });
  const games = ['cancelled', 'greedy', 'beside it'];
  noteBegun('cancelled');
  noteCancelled();
  noteBegun('greedy');
  noteBegun('beside it');
  expect(byCrashes(games)).toEqual({ safe: ['cancelled'], suspect: ['greedy', 'beside it'], guilty: [] });

  noteBegun('beside it');
  noteEnded('beside it');
  noteBegun('greedy');
  expect(byCrashes(games)).toEqual({ safe: ['cancelled', 'beside it'], suspect: [], guilty: ['greedy'] });
});
