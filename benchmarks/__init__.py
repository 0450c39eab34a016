"""Speed and memory. `python -m benchmarks --help`; `docs/speed.md` has the method and the figures."""
