import { testBench } from './bench.ts';

testBench('object-clicker', { every: 3 });
