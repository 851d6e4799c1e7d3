"""Five optimizers behind one interface. Nothing here knows about logistic regression."""
