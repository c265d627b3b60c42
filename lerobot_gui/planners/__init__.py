"""Interfaces for a planner that decides what to do and needs it done with the mouse."""
