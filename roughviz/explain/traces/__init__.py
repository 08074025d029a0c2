"""The facts of a search as steps, with their pseudocode, sentences and quizzes."""
