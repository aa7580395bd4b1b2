"""Development tools: the site builder, the trainer and the benchmarks. Not installed with the package."""
