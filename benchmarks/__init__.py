"""Speed and accuracy benchmarks. Run `python -m benchmarks` from the repository root. Requires Linux."""
