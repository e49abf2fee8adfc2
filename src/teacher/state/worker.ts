import { gradeJob, type Job } from '../../classroom/index.ts';
import { createWordReader } from '../../grader/index.ts';
import { createMedia } from '../../media/index.ts';
import { downloadReaderFile, webHost } from '../../web-host/index.ts';

const loading = createMedia(webHost);
const readWords = createWordReader(downloadReaderFile);

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  loading
    .then((media) => gradeJob(data, { media, readWords, now: () => performance.now() }))
    .then(
      (outcome) => postMessage(outcome),
      (error: unknown) => postMessage(error instanceof Error ? error.message : String(error)),
    );
});
