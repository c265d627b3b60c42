"""`showui_pi`: the paper's model, a subclass of SmolVLA."""
