#!/usr/bin/env bash
# Plays every kind of task in each later version of a domain. It needs no extra, only time.
set -euo pipefail
.venv/bin/pytest -q -m integration tests/test_catalogue.py tests/audit/test_planted.py
