"""Benchmarks, run on demand from the folder above: python -m benchmarks.analysis, and so on."""

import os

# Before NumPy is imported: every ratio is of one thread against one thread.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1", NUMBA_NUM_THREADS="1")
