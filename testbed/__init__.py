"""What the tests and the benchmarks share: real servers, devices and stock data."""
