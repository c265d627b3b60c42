"""The `showui_pi` policy. Nothing here imports a browser or a desktop."""
