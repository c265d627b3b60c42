"""`lerobot-gui synth`: verified demonstrations of live tasks, as a dataset."""
