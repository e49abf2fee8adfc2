import { computed, signal, type Signal } from '@preact/signals';
import type { Decisions } from '../../classroom/index.ts';
import { Refusal, type KeptDecisions, type StudioClient } from '../../studio-protocol/index.ts';

type Change = (decisions: Decisions) => Decisions;

/** The teacher's decisions, which the studio keeps. A change shows at once, and is made again on top of another tab's. */
export class SharedDecisions {
  private readonly client: StudioClient;
  private readonly state: Signal<{ kept: KeptDecisions; unsent: readonly Change[] }>;
  private syncing: Promise<void> | undefined;

  readonly shown = computed(() =>
    this.state.value.unsent.reduce((now, change) => change(now), this.state.value.kept.decisions),
  );

  constructor(client: StudioClient, kept: KeptDecisions) {
    this.client = client;
    this.state = signal({ kept, unsent: [] });
  }

  get hasUnsent(): boolean {
    return this.state.peek().unsent.length > 0;
  }

  add(change: Change): void {
    this.state.value = { ...this.state.peek(), unsent: [...this.state.peek().unsent, change] };
  }

  /** Sends what is unsent, and first fetches the studio's if its version is known to be another. */
  sync(version = this.state.peek().kept.version): Promise<void> {
    return (this.syncing ??= this.exchange(version).finally(() => (this.syncing = undefined)));
  }

  private async exchange(version: string): Promise<void> {
    if (version !== this.state.peek().kept.version) await this.fetch();
    while (this.hasUnsent) {
      const [{ kept, unsent }, decisions] = [this.state.peek(), this.shown.peek()];
      try {
        const answer = await this.client.ask<{ version: string }>('PUT', 'teacher/decisions', {
          version: kept.version,
          decisions,
        });
        this.state.value = { kept: { ...answer, decisions }, unsent: this.state.peek().unsent.slice(unsent.length) };
      } catch (error) {
        if (!Refusal.is(error, 'changed-elsewhere')) throw error;
        await this.fetch();
      }
    }
  }

  private async fetch(): Promise<void> {
    const kept = await this.client.ask<KeptDecisions>('GET', 'teacher/decisions');
    this.state.value = { ...this.state.peek(), kept };
  }
}
