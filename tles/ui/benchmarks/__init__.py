"""The Benchmarks page, and the HTML report that shares its charts."""
