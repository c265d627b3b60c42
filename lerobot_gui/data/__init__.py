"""Datasets: the one writer, and a module for each outside source."""
