import { createWordReader, fingerprintOf, grade, parseRubric } from '../../grader/index.ts';
import { createMedia } from '../../media/index.ts';
import { InputError } from '../../messages/index.ts';
import { Playback } from '../../playback/index.ts';
import { downloadReaderFile, webHost } from '../../web-host/index.ts';
import type { News, Order } from './order.ts';
import { pictureOf } from './picture.ts';

function send(news: News): void {
  postMessage(news);
}

async function check({ project, rubric: yaml, solutions, starter }: Order): Promise<void> {
  const rubric = parseRubric(yaml);
  send({ items: rubric.items.map(({ id, title, kind, points }) => ({ id, title, kind, points })) });
  const media = await createMedia(webHost);
  const report = await grade(project, rubric, {
    media,
    readWords: createWordReader(downloadReaderFile),
    others: solutions.map(fingerprintOf),
    starter: fingerprintOf(starter),
    onVerdict: (verdict) => send({ verdict }),
  });
  send({ report });
  // The pictures of what went wrong are the ones that a student looks at first.
  const verdicts = report.verdicts.toSorted((a, b) => Number(b.verdict === 'fail') - Number(a.verdict === 'fail'));
  for (const { id, evidence } of verdicts) {
    if (!evidence) continue;
    const playback = new Playback(project, media, evidence.replay);
    while (playback.frame < evidence.frame) playback.step();
    send({ picture: await pictureOf(playback.runtime), of: id });
  }
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  check(data).then(
    () => send({ done: true }),
    (error: unknown) => {
      if (error instanceof InputError) send({ problem: error.reason });
      else send({ error: error instanceof Error ? error.message : String(error) });
    },
  );
});
