"""Run a system on a data set, score it exactly, and keep the run."""
