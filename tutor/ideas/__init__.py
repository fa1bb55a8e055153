"""Students' own goals and algorithms, which are searched for, induced, checked and kept."""
