"""`./run bench`: the measures that docs/performance.md describes."""
