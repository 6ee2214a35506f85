"""The scripts that drew envsuite-bench, and that score the careless solvers on it."""
