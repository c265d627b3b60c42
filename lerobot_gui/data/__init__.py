"""Datasets: the one writer, and a module for each source."""
