"""Topics that an author writes: any function from a seed to a card."""
