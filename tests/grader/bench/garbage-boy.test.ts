import { testBench } from './bench.ts';

testBench('garbage-boy', { every: 3 });
