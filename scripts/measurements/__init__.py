"""What `scripts/measure.py` can measure. Each module has `add_flags(parser)` and `run(args)`."""
