"""What ./run, ./check, the tests and the benchmarks call."""
