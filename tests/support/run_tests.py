"""Runs a file of tests, as `python -m unittest` does, and says what was skipped.

In CI a skip is a failure, as every package is installed there, unless the test gave it with `excuse`.
"""

import os
import sys
import unittest

if __name__ == "__main__":  # a spawned child imports this too
    sys.path.insert(0, os.getcwd())
    result = unittest.main(module=None, exit=False).result
    for test, why in result.skipped:
        print(f"SKIPPED {test.id()}: {why}", file=sys.stderr)
    unexcused = [test for test, _ in result.skipped
                 if not getattr(getattr(test, "test_case", test), "excused", False)]
    if unexcused and os.environ.get("CLASHLAB_CI"):
        sys.exit("FAILED: in CI no test may skip for want of a package; add it to scripts/packages.sh")
    sys.exit(0 if result.wasSuccessful() else 1)
