"""Mining a new domain from a theme, with a model; see docs/mining.md."""
