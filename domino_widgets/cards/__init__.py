"""What a card and a topic are: puzzles, questions, and the ways to answer them."""
