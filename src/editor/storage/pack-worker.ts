import { expose } from 'comlink';
import { readProject, type Project } from '../../project/index.ts';
import { Packer } from './outline.ts';

const packer = new Packer();

const jobs = {
  keep: packer.keep.bind(packer),
  pack: packer.pack.bind(packer),
  unpack: (file: Uint8Array): Project => readProject(file).project,
};

export type Jobs = typeof jobs;

expose(jobs);
