import { expose } from 'comlink';
import { writeSb3 } from '../../project/index.ts';

expose(writeSb3);
