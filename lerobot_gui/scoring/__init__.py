"""Plays policies on live tasks, and reports how they did."""
