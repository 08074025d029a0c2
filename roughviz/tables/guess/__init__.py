"""Guesses. They only propose a plan, say what they chose, and give way to any option."""
