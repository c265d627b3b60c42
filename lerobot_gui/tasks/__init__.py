"""Live tasks in a real browser: pages, scripted experts and verifiers. Nothing here imports a model."""
