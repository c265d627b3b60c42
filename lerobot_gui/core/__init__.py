"""What every layer shares. Nothing here imports the rest of this package."""
