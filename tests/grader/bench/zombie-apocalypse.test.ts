import { testBench } from './bench.ts';

testBench('zombie-apocalypse', { every: 3 });
