"""What both policies are built from: the action expert, the losses, and their contract with LeRobot."""
