"""Speed and memory, as ratios taken side by side. docs/performance.md has the figures."""
