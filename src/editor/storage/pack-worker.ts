import { expose } from 'comlink';
import { Packer } from './outline.ts';

expose(new Packer());
