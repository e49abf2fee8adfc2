# For each step of the task, the rubric items that tick it off.
- [c12]
- [c2, c6, c7, c8, c9]
- [c1, c11]
- [c3, c4, c13]
- [c5, c10]
