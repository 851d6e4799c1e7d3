"""What can be said about a fit: how well it does, what its formula is, and how the optimizers reach it."""
