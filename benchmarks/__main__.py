"""Reruns every figure in docs/benchmarks.md, or only the parts named on the command line."""

import sys
from importlib import import_module

PARTS = ("engine", "crowded", "commands", "web", "bots")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")
    for part in sys.argv[1:] or PARTS:
        print(f"\n== {part}", flush=True)
        import_module(f"benchmarks.{part}").run()
