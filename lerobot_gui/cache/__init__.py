"""`lerobot-gui cache`: the pointer policy's frozen features, computed once, as a dataset."""
