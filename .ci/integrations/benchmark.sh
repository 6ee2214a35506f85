#!/usr/bin/env bash
# Plays envsuite-bench v1 and v2-quick with the oracle, and doing nothing. It needs no extra, only time.
set -euo pipefail
.venv/bin/pytest -q -m integration tests/runs/test_benchmark.py
