import { testBench } from './bench.ts';

testBench('item-collection', { every: 3 });
