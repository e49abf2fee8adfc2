import { testBench } from './bench.ts';

testBench('fruit-bowl');
