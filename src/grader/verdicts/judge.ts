import { rubricPhrase } from '../../messages/index.ts';
import { findingOf, type Check } from '../checks/index.ts';
import { liveBlocks, type Game } from '../experiments/index.ts';
import { isSome, sum, Unread } from '../observations/index.ts';
import { paintedWords } from '../reading/index.ts';
import type { Item, Part, Rubric } from '../rubric/rubric.ts';
import { factsOf, specOf } from '../scripts/index.ts';
import { OutOfBudget, TrialsTooLarge } from '../trial/index.ts';
import { allOf, unsure, type Finding } from './finding.ts';
import { say } from './messages.ts';
import type { Mark, Verdict } from './verdict.ts';

/** In units of the scheduler's work, of which a slow laptop does a few million a second. */
const BUDGET = 120_000_000;
/** No one item may use up more than this share, so that the others are still tried. */
const ITEM_SHARE = 0.4;

/** Whether the project has blocks for what a check found lacking, though they did not get to do it. */
function hasCodeBehind(game: Game, { aspects, untried }: NonNullable<Finding['behind']>): boolean {
  const candidates = liveBlocks(game).filter(({ target, block }) => {
    const shape = specOf(block)?.shape;
    return untried || ((shape === 'command' || shape === 'cap') && !game.lab.hasRun(target.id, block.id));
  });
  const serves = (aspect: (typeof aspects)[number]): boolean =>
    candidates.some(({ block }) => {
      const { reads = [], writes = [], stops, sends } = factsOf(block);
      const shows = aspect === 'speech' && (writes.includes('backdrop') || writes.includes('visibility'));
      const removes = aspect === 'visibility' && writes.includes('clones');
      return aspect === 'stop' ? stops || !!sends : shows || removes || [...reads, ...writes].includes(aspect);
    });
  return candidates.length > 0 && aspects.every(serves);
}

function partsOf(item: Item): readonly Part[] {
  return item.parts.length > 0 ? item.parts : [item];
}

function markOf({ title, points }: Part, { verdict, message, evidence }: Finding): Mark {
  const earned = verdict === 'pass' ? points : 0;
  const pending = verdict === 'review' ? points : 0;
  return { title, verdict, points: earned, pending, possible: points, message, evidence };
}

/** Gives each item of a rubric its verdict on one game, once. */
export class Judge {
  private readonly game: Game;
  private readonly rubric: Rubric;
  private readonly verdicts = new Map<Item, Verdict>();
  private readonly findings = new Map<Part, Finding>();

  constructor(game: Game, rubric: Rubric) {
    this.game = game;
    this.rubric = rubric;
  }

  async verdictOn(item: Item): Promise<Verdict> {
    const verdict = this.verdicts.get(item) ?? (await this.judge(item));
    this.verdicts.set(item, verdict);
    return verdict;
  }

  private async judge(item: Item): Promise<Verdict> {
    const { id, kind, hints, title, points: possible } = item;
    if (item.parts.length === 0) return { id, kind, hints, ...markOf(item, await this.find(item, item)) };
    const parts: Mark[] = [];
    for (const part of item.parts) parts.push(markOf(part, await this.find(item, part)));
    const worst = parts.find(({ verdict }) => verdict === 'fail') ?? parts.find(({ verdict }) => verdict === 'review');
    const points = sum(parts.map((part) => part.points));
    const pending = sum(parts.map((part) => part.pending));
    const { verdict, message, evidence } = worst ?? { ...parts[0], verdict: 'pass', message: say('all-parts') };
    return { id, kind, hints, title, verdict, points, pending, possible, message, evidence, parts };
  }

  /** One fault costs points once: what could not work because another item failed is left for a person. */
  private async find(item: Item, part: Part): Promise<Finding> {
    const finding = await this.findingOn(part);
    if (!finding.behind) return finding;
    const needed: Verdict[] = [];
    for (const other of this.rubric.items.filter(({ id }) => item.needs.includes(id))) {
      const verdict = await this.verdictOn(other);
      if (!this.findings.get(other)?.standsAlone) needed.push(verdict);
    }
    const cause =
      needed.find(({ verdict }) => verdict === 'fail') ?? needed.find(({ verdict }) => verdict === 'review');
    if (!cause || !hasCodeBehind(this.game, finding.behind)) return finding;
    // Blocks that have not run yet may only be waiting for a later item's experiment.
    for (const other of this.rubric.items.flatMap(partsOf)) await this.findingOn(other);
    if (!hasCodeBehind(this.game, finding.behind)) return finding;
    return unsure(say('blocked-by', { finding: finding.message, item: rubricPhrase(cause.title) }), finding.evidence);
  }

  private async findingOn(part: Part): Promise<Finding> {
    const finding = this.findings.get(part) ?? (await this.check(part));
    this.findings.set(part, finding);
    return finding;
  }

  private async findByReading(check: Check): Promise<Finding> {
    const { lab, readWords } = this.game;
    for (;;) {
      try {
        return findingOf(check, this.game);
      } catch (error) {
        if (!(error instanceof Unread)) throw error;
        lab.paintedWords.set(error.picture, readWords ? await paintedWords(error.picture, readWords) : []);
      }
    }
  }

  private async check({ checks }: Part): Promise<Finding> {
    const { lab } = this.game;
    lab.limit = Math.min(BUDGET, lab.spent + ITEM_SHARE * BUDGET);
    const findings: Finding[] = [];
    try {
      for (const check of checks) {
        if (findings.at(-1)?.verdict !== 'fail') findings.push(await this.findByReading(check));
      }
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      findings.push(unsure(say(error instanceof TrialsTooLarge ? 'out-of-memory' : 'out-of-budget')));
    }
    return isSome(findings) ? allOf(findings) : unsure(say('for-a-person'));
  }
}
