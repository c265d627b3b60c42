"""The two policy types. Nothing here imports a browser or a desktop."""
