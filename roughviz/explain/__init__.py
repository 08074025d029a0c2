"""What public calls return: results, traces and tables, with their sentences, quizzes and notebook display."""
